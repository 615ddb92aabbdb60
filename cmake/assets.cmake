# Assets and fonts are built into the programs, so that they run from any folder.

set(EMBED ${PROJECT_SOURCE_DIR}/tools/embed.py)
set(PACK ${PROJECT_SOURCE_DIR}/tools/outlines.py)

file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
add_custom_command(OUTPUT assets.c COMMAND ${PYTHON} ${EMBED} ASSETS ${PROJECT_SOURCE_DIR}/assets assets.c
                   DEPENDS ${EMBED} ${asset_files})
add_library(assets STATIC assets.c)

find_path(UNICODE_DATA auxiliary/GraphemeBreakProperty.txt PATHS /usr/share/unicode /usr/share/unicode/ucd
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_command(OUTPUT graphemes.c
                   COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/graphemes.py ${UNICODE_DATA} graphemes.c
                   DEPENDS ${PROJECT_SOURCE_DIR}/tools/graphemes.py)

# Cuts the fonts for "window" or "browser", and makes a library of the named ones.
function(add_fonts audience)
    set(folders /usr/share/fonts/truetype/woowa-bm /usr/share/fonts/truetype/nanum)
    find_file(JUA_FONT BMJUA_ttf.ttf PATHS ${folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    find_file(CODE_FONT NanumGothicCoding.ttf PATHS ${folders} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(GLOB_RECURSE texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.[ch] ${PROJECT_SOURCE_DIR}/assets/*)
    if(audience STREQUAL "window")
        file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*/*.html ${PROJECT_SOURCE_DIR}/web/*/*.js)
        list(APPEND texts ${pages})
    endif()
    set(cutter ${PROJECT_SOURCE_DIR}/tools/fonts.py)
    add_custom_command(OUTPUT fonts/round.ttf fonts/code.ttf fonts/spare.ttf
                       COMMAND ${PYTHON} ${cutter} ${PROJECT_SOURCE_DIR} ${JUA_FONT} ${CODE_FONT} fonts ${audience}
                       DEPENDS ${cutter} ${texts})
    add_custom_command(OUTPUT fonts/round.packed COMMAND ${PYTHON} ${PACK} fonts/round.ttf fonts/round.packed
                       DEPENDS ${PACK} fonts/round.ttf)
    list(TRANSFORM ARGN PREPEND fonts/ OUTPUT_VARIABLE built_in)
    add_custom_command(OUTPUT fonts.c COMMAND ${PYTHON} ${EMBED} FONT_ASSETS fonts fonts.c ${ARGN}
                       DEPENDS ${EMBED} ${built_in})
    add_library(fonts STATIC fonts.c)
endfunction()
