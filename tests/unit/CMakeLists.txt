# Each test_*.c is a program of its own.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
file(GLOB tests CONFIGURE_DEPENDS test_*.c)
foreach(source ${tests})
    get_filename_component(name ${source} NAME_WE)
    if(name MATCHES "^test_server" AND NOT ORAKSIL_SERVER)
        continue()
    endif()
    if(name STREQUAL "test_frames" AND NOT ORAKSIL_WINDOW)
        continue()
    endif()
    add_executable(${name} ${source})
    if(name MATCHES "^test_server")
        target_link_libraries(${name} server)
    elseif(name MATCHES "^test_rooms")
        target_link_libraries(${name} rooms)
    elseif(name STREQUAL "test_frames")
        target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/src/lab/counting_gl.c)
        target_link_libraries(${name} gl)
    endif()
    target_link_libraries(${name} terminal PkgConfig::CMOCKA)
    target_compile_definitions(${name} PRIVATE GOLDEN_FOLDER="${PROJECT_SOURCE_DIR}/tests/golden"
                               UNICODE_DATA="${UNICODE_DATA}")
    target_compile_options(${name} PRIVATE -Wno-unused-parameter -Wno-sign-conversion)
    add_test(${name} ${name})
endforeach()
target_compile_options(test_hole_city PRIVATE -O1) # its own code compares every pair of pieces
target_sources(test_outcomes PRIVATE endings.c)
target_sources(test_end_cards PRIVATE endings.c)
target_sources(test_hole PRIVATE ${PROJECT_SOURCE_DIR}/src/lab/bake.c)

# This one is linked with a table of assets in which every model of Hole has been changed.
set(redraw ${PROJECT_SOURCE_DIR}/tools/redraw.py)
add_custom_command(OUTPUT redrawn_assets.c
                   COMMAND ${PYTHON} ${redraw} ${PROJECT_SOURCE_DIR}/assets redrawn
                   COMMAND ${PYTHON} ${EMBED} ASSETS redrawn redrawn_assets.c
                   DEPENDS ${redraw} ${EMBED} ${asset_files})
target_sources(test_hole_redrawn PRIVATE redrawn_assets.c)

# This one compares the round font with what comes of packing it, as the browser's build does.
add_custom_command(OUTPUT packed_font.c
                   COMMAND ${PYTHON} ${PACK} ${PROJECT_BINARY_DIR}/fonts/round.ttf round.packed
                   COMMAND ${PYTHON} ${EMBED} PACKED_FONT . packed_font.c round.packed
                   DEPENDS ${PACK} ${EMBED} fonts)
target_sources(test_outlines PRIVATE packed_font.c)

set(released ${PROJECT_SOURCE_DIR}/tests/released_game)
target_sources(test_released_game PRIVATE ${released}/games/catch/catch.c ${released}/games/catch/rules.c)
target_include_directories(test_released_game PRIVATE ${released})
target_compile_definitions(test_released_game PRIVATE RELEASED_GAME_FOLDER="${released}")
target_link_options(test_many_games PRIVATE -Wl,--wrap=game_count)
