cmake_minimum_required(VERSION 3.25)
project(oraksil VERSION 0.1.0 LANGUAGES C)

option(ORAKSIL_WINDOW "Build the programs that need SDL and OpenGL" ON)
option(ORAKSIL_TESTS "Build the tests" OFF)
option(ORAKSIL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Fusing a multiply with an add rounds differently, and a replay would then differ between machines.
add_compile_options(-ffp-contract=off -fno-math-errno)
# Fields left out of an initializer are zero on purpose throughout.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers)
add_compile_definitions(_DEFAULT_SOURCE ORAKSIL_VERSION="${PROJECT_VERSION}")
include_directories(src)
if(ORAKSIL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
    add_compile_options(-msimd128)
    add_link_options(-msimd128 -sALLOW_MEMORY_GROWTH=1 -sTOTAL_STACK=1MB -sMALLOC=emmalloc)
    # Left to itself the optimizer folds a whole step into main, which an engine then never recompiles.
    add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60)
endif()

include(cmake/headers.cmake)
include(cmake/assets.cmake)

# A library of every source file in some folders.
function(add_layer name)
    cmake_parse_arguments(LAYER "" "" "FOLDERS;NEEDS" ${ARGN})
    list(TRANSFORM LAYER_FOLDERS APPEND "/*.c")
    file(GLOB sources CONFIGURE_DEPENDS ${LAYER_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "encoding_iconv|solve_8_wide|terminal/main") # each is added where it belongs
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${LAYER_NEEDS})
endfunction()

add_layer(base FOLDERS src/base NEEDS m)
target_sources(base PRIVATE graphemes.c)
add_layer(match3 FOLDERS src/match3 NEEDS base)
add_layer(donghyun FOLDERS src/donghyun NEEDS base)
add_layer(physics FOLDERS src/physics NEEDS base)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
    target_sources(physics PRIVATE src/physics/solve_8_wide.c)
    set_source_files_properties(src/physics/solve_8_wide.c PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
if(EMSCRIPTEN)
    # The rest is built for size.
    target_compile_options(physics PRIVATE -O3 -finline-functions)
    target_compile_options(donghyun PRIVATE -O2 -finline-functions)
    set_source_files_properties(src/media/loft.c src/games/hole/kinds.c src/games/hole/scenery.c
                                PROPERTIES COMPILE_OPTIONS "-O2;-finline-functions")
endif()
add_layer(media FOLDERS src/media NEEDS base assets)
add_layer(games FOLDERS src/games src/games/* NEEDS media match3 physics)
add_layer(cabinet FOLDERS src/cabinet src/cabinet/data NEEDS games donghyun)
add_layer(native FOLDERS src/front/native NEEDS cabinet)
target_sources(native INTERFACE ${PROJECT_SOURCE_DIR}/src/base/encoding_iconv.c)
set_source_files_properties(src/media/stb_truetype.c src/lab/stb_image_write.c PROPERTIES COMPILE_OPTIONS -w)

add_executable(oraksil-lab src/lab/main.c src/lab/sim.c src/lab/judge.c src/lab/json.c src/lab/physics.c
               src/lab/scene.c src/lab/solve.c src/lab/timing.c)
target_link_libraries(oraksil-lab native)
add_executable(oraksil-bench bench/speed.c)
target_link_libraries(oraksil-bench native)

if(EMSCRIPTEN)
    include(cmake/web.cmake)
    return()
endif()

add_executable(oraksil src/front/cli/main.c src/front/cli/donghyun.c src/front/cli/plain.c
               src/front/cli/scores.c)
target_link_libraries(oraksil native)

add_fonts(window round.ttf code.ttf spare.ttf)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TINFO REQUIRED IMPORTED_TARGET tinfo)
add_layer(terminal FOLDERS src/front/terminal NEEDS native fonts PkgConfig::TINFO)
add_executable(oraksil-terminal src/front/terminal/main.c)
target_link_libraries(oraksil-terminal terminal)

if(ORAKSIL_WINDOW)
    pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
    pkg_check_modules(GLES REQUIRED IMPORTED_TARGET glesv2)
    pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
    add_layer(gl FOLDERS src/front/gl NEEDS media fonts PkgConfig::GLES)
    file(GLOB window_sources CONFIGURE_DEPENDS src/front/window/*.c)
    add_executable(oraksil-window ${window_sources})
    target_link_libraries(oraksil-window native gl PkgConfig::SDL2)
    add_executable(oraksil-shot src/lab/shot.c src/lab/sim.c src/lab/timing.c src/lab/stb_image_write.c)
    target_link_libraries(oraksil-shot native gl PkgConfig::EGL)
endif()
if(ORAKSIL_TESTS)
    enable_testing()
    add_subdirectory(tests/unit)
endif()
