add_library(bridge_public_json STATIC public_json.cpp)
bridge_configure_target(bridge_public_json)
target_link_libraries(bridge_public_json PUBLIC bridge_guard)

add_subdirectory(connect)
add_subdirectory(mcp)
add_subdirectory(http)
add_subdirectory(cli)
