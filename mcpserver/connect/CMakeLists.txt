# toml++ is compiled in: its shared library would be loaded at every start of the server.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)

add_library(bridge_connect STATIC
    client.cpp
    config_file.cpp
    config_location.cpp
    config_text.cpp
    connector.cpp
    json_config.cpp
    server_command.cpp
    server_probe.cpp
    toml_config.cpp
)
bridge_configure_target(bridge_connect)
target_include_directories(bridge_connect SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
target_link_libraries(bridge_connect PUBLIC bridge_guard)
