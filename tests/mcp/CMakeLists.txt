bridge_add_tests(mcp_tests
    SOURCES
        line_splitter_test.cpp
        reader_relay_test.cpp
        stdio_client.cpp
        stdio_lifecycle_test.cpp
        stdio_protocol_test.cpp
    LIBRARIES bridge_mcp
)
add_dependencies(mcp_tests bridgemcp-server)
target_compile_definitions(mcp_tests PRIVATE BRIDGEMCP_SERVER="$<TARGET_FILE:bridgemcp-server>")
