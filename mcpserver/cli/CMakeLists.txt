add_library(bridge_cli STATIC
    audit_command.cpp
    call_command.cpp
    command.cpp
    command_line.cpp
    connect_command.cpp
    demo_command.cpp
    help.cpp
    pause_command.cpp
    policy_command.cpp
    policy_report.cpp
    serve_command.cpp
    settings_command.cpp
    source_command.cpp
    stdio_command.cpp
    terminal.cpp
)
bridge_configure_target(bridge_cli)
target_link_libraries(bridge_cli PUBLIC bridge_connect bridge_http bridge_mcp bridge_public_json)

add_executable(bridgemcp-server main.cpp)
bridge_configure_target(bridgemcp-server)
target_link_libraries(bridgemcp-server PRIVATE bridge_cli)
