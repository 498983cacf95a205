add_library(bridge_cli STATIC
    command.cpp
    terminal.cpp
)
bridge_configure_target(bridge_cli)
target_link_libraries(bridge_cli PUBLIC bridge_connect bridge_public_json)
