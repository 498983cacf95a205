add_library(bridge_mcp STATIC
    json_rpc.cpp
    line_splitter.cpp
    mcp_session.cpp
    protocol.cpp
    reader_relay.cpp
    standard_streams.cpp
    stdio_server.cpp
    stop_signal.cpp
    tool_list.cpp
)
bridge_configure_target(bridge_mcp)
target_link_libraries(bridge_mcp PUBLIC bridge_guard)
if(WIN32)
    target_compile_definitions(bridge_mcp PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
