# It is built on demand, and in the release build too, where it can walk much farther in the same time.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(oraksil-explorer EXCLUDE_FROM_ALL ${sources})
target_link_libraries(oraksil-explorer photograph)
set_target_properties(oraksil-explorer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
