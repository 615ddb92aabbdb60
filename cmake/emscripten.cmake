# emcc starts Python for each file, which takes longer than compiling most of ours. So its clang is called
# directly, with the flags that `emcc --cflags` gives for that purpose, and emcc only links.

execute_process(COMMAND em-config LLVM_ROOT OUTPUT_VARIABLE llvm_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND em-config CLANG_ADD_VERSION OUTPUT_VARIABLE clang_version OUTPUT_STRIP_TRAILING_WHITESPACE)
find_program(EMSCRIPTEN_CLANG NAMES clang-${clang_version} clang HINTS ${llvm_folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Those flags depend on how much is optimised.
string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
separate_arguments(build_flags UNIX_COMMAND "${CMAKE_C_FLAGS_${build_type}}")
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags ${build_flags} OUTPUT_VARIABLE emcc_flags
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(compile "${EMSCRIPTEN_CLANG} ${emcc_flags} <DEFINES> <INCLUDES> <FLAGS>")
set(CMAKE_C_COMPILE_OBJECT "${compile} -o <OBJECT> -c <SOURCE>")

# For size, clang stops half way, so that tools/by_value.py can move the copying of structs out of every call.
# What it rewrites is the text of LLVM 14. Files that are built in the two ways must not be linked together.
if(build_type STREQUAL MINSIZEREL AND CMAKE_C_COMPILER_VERSION MATCHES "^14\\.")
    set(CMAKE_C_COMPILE_OBJECT
        "${compile} -S -emit-llvm -Xclang -disable-llvm-passes -fno-discard-value-names -o <OBJECT>.ll <SOURCE>"
        "\"${PYTHON}\" -I -S \"${PROJECT_SOURCE_DIR}/tools/by_value.py\" <OBJECT>.ll"
        "${compile} -Qunused-arguments -o <OBJECT> -c <OBJECT>.ll")
endif()

# Linking with -Oz, emcc sorts the functions by how often each is called. In the order of their source, like
# lies beside like, and they gzip 11 KB smaller. So emcc is told -O2, and only its optimizer is told -Oz.
if(build_type STREQUAL MINSIZEREL)
    string(REPLACE "<FLAGS>" "${CMAKE_C_FLAGS} -O2" CMAKE_C_LINK_EXECUTABLE "${CMAKE_C_LINK_EXECUTABLE}")
    set(optimizer_passes -Oz)
endif()
# Left to itself the optimizer folds a whole step into main, which an engine then never recompiles.
list(APPEND optimizer_passes --one-caller-inline-max-function-size=60)
list(JOIN optimizer_passes , optimizer_passes)
add_link_options(-sBINARYEN_EXTRA_PASSES=${optimizer_passes})
