# The browser version, gathered in build/web, and the workbench for node.

add_fonts(browser round.packed code.ttf)
add_layer(gl FOLDER src/front/gl NEEDS media fonts)

file(GLOB web_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/front/web/*.c)
add_executable(oraksil ${web_sources})
target_link_libraries(oraksil cabinet gl)
target_link_options(oraksil PRIVATE --no-entry -sENVIRONMENT=web -sFILESYSTEM=0 -sMODULARIZE=1 -sEXPORT_ES6=1
                    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_malloc,_free
                    -sINCOMING_MODULE_JS_API=[wasmBinary] -sTEXTDECODER=2 -sGL_TRACK_ERRORS=0
                    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
                    --js-library ${PROJECT_SOURCE_DIR}/src/front/web/imports.js)
set_target_properties(oraksil PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/src/front/web/imports.js)

# What a browser downloads is the LZMA SDK's decoder, with the program above packed inside it.
find_path(LZMA_SDK_PARENT lzma/LzmaDec.c PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK ${LZMA_SDK_PARENT}/lzma ${PROJECT_BINARY_DIR}/include/lzma SYMBOLIC)
set(decoder ${PROJECT_BINARY_DIR}/include/lzma/LzmaDec.c)
set(packer ${PROJECT_SOURCE_DIR}/tools/pack.py)
add_custom_command(OUTPUT packed.c COMMAND ${PYTHON} -B ${packer} oraksil.wasm packed.c DEPENDS ${packer} ${EMBED} oraksil)
add_executable(packed src/front/web/unpack/unpack.c ${decoder} packed.c)
set_source_files_properties(${decoder} PROPERTIES COMPILE_OPTIONS "-O2;-w")
set_target_properties(packed PROPERTIES SUFFIX .wasm)
target_link_options(packed PRIVATE --no-entry -sALLOW_MEMORY_GROWTH=0)

file(GLOB page CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.*)
list(FILTER page EXCLUDE REGEX "\\.[jt]s$")
file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/*.js)
list(FILTER modules EXCLUDE REGEX "/start\\.js$")
set(site ${PROJECT_BINARY_DIR}/../web)
# The scripts lose their comments and spacing, and get short local names. Their syntax stays as it is written.
find_program(ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(shorten ${ESBUILD} --minify-whitespace --minify-identifiers --charset=utf8 --log-level=error
            --entry-names=[name] --outdir=${site})
add_custom_target(site ALL
                  COMMAND ${CMAKE_COMMAND} -E make_directory ${site}
                  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${page} fonts/spare.ttf
                          ${PROJECT_SOURCE_DIR}/CREDITS.md ${PROJECT_SOURCE_DIR}/LICENSE ${site}
                  COMMAND ${CMAKE_COMMAND} -E copy_if_different packed.wasm ${site}/oraksil.wasm
                  COMMAND ${shorten} ${modules} oraksil.js
                  COMMAND ${shorten} --target=es5 ${PROJECT_SOURCE_DIR}/web/start.js
                  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/worker.py
                          ${PROJECT_SOURCE_DIR}/web/worker/worker.js ${site}
                  DEPENDS packed VERBATIM)

# Each takes seconds to link, so it waits until bench/measure.mjs asks for it.
set(benchmarks oraksil-bench oraksil-frames oraksil-dash-bench)
set_target_properties(${benchmarks} PROPERTIES EXCLUDE_FROM_ALL ON)

# Compiling before the program starts keeps node from trying to fetch() a file's path.
foreach(program oraksil-lab ${benchmarks})
    target_link_options(${program} PRIVATE -sENVIRONMENT=node -sNODERAWFS=1 -sWASM_ASYNC_COMPILATION=0
                        -sEXIT_RUNTIME=1 --pre-js ${PROJECT_SOURCE_DIR}/src/lab/node.js)
    set_target_properties(${program} PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/src/lab/node.js)
endforeach()
# Whatever package.json lies above the build folder, node must read the workbench as a plain script.
file(WRITE ${PROJECT_BINARY_DIR}/package.json "{\"type\": \"commonjs\"}\n")
