add_library(bridge_cli STATIC
    command.cpp
    serve_command.cpp
    terminal.cpp
)
bridge_configure_target(bridge_cli)
target_link_libraries(bridge_cli PUBLIC bridge_connect bridge_http bridge_public_json)
