bridge_add_tests(cli-tests
    SOURCES
        call_command_test.cpp
        command_line_test.cpp
        connect_command_test.cpp
        demo_test.cpp
        policy_commands_test.cpp
        shell.cpp
    LIBRARIES bridge_connect
)
add_dependencies(cli-tests bridgemcp-server)
target_compile_definitions(cli-tests PRIVATE
    BRIDGEMCP_SERVER_PATH="$<TARGET_FILE:bridgemcp-server>"
    BRIDGEMCP_EXAMPLE_ENV_PATH="${PROJECT_SOURCE_DIR}/packaging/bridgemcp.env.example"
)
