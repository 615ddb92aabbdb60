# The server, and the pages that only a server can use.

pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET libmicrohttpd sqlite3 libpq libcrypto zlib libutf8proc qrcodegen)
find_library(WSLAY wslay REQUIRED) # it has no pkg-config file
find_package(Threads REQUIRED)

# All but main.c is a library, so that tests can call its parts.
file(GLOB_RECURSE server_sources CONFIGURE_DEPENDS src/server/*.c)
list(FILTER server_sources EXCLUDE REGEX "src/server/(main\\.c|rooms/)")
add_library(server STATIC ${server_sources} src/media/stb_image_write.c)
target_link_libraries(server PUBLIC rooms native spreadsheet fonts PkgConfig::SERVER ${WSLAY} Threads::Threads)
add_executable(oraksil-server src/server/main.c)
target_link_libraries(oraksil-server server)

add_custom_target(server-pages ALL)
foreach(folder thin host projector board pages)
    add_custom_command(TARGET server-pages POST_BUILD
                       COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/web/${folder} web/${folder})
endforeach()
