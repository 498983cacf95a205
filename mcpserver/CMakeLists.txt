add_subdirectory(connect)
add_subdirectory(mcp)
add_subdirectory(http)
add_subdirectory(cli)
