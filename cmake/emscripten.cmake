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
set(CMAKE_C_COMPILE_OBJECT "${EMSCRIPTEN_CLANG} ${emcc_flags} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
