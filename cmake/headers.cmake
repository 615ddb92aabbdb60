# stb and jsmn come from the distribution as headers. Emscripten must not see the rest of the
# system's include folder, so these alone are linked into one of our own.
find_path(STB_PARENT stb/stb_truetype.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(JSMN_PARENT jsmn.h PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${STB_PARENT}/stb ${PROJECT_BINARY_DIR}/include/stb SYMBOLIC)
file(CREATE_LINK ${JSMN_PARENT}/jsmn.h ${PROJECT_BINARY_DIR}/include/jsmn.h SYMBOLIC)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
