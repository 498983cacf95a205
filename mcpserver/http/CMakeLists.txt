find_package(Boost 1.74 CONFIG REQUIRED)

add_library(bridge_http STATIC
    access.cpp
    docs_page.cpp
    http_connection.cpp
    http_message.cpp
    http_server.cpp
    http_service.cpp
    mcp_endpoint.cpp
    owner_api.cpp
    request_fields.cpp
    workers.cpp
)
bridge_configure_target(bridge_http)
target_link_libraries(bridge_http PUBLIC bridge_mcp PRIVATE bridge_connect bridge_public_json Boost::headers)
if(WIN32)
    target_compile_definitions(bridge_http PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
    target_link_libraries(bridge_http PRIVATE ws2_32 mswsock)
endif()

set(pages ${PROJECT_SOURCE_DIR}/resources/http)
qt_add_resources(bridge_http http_pages PREFIX /http BASE ${pages}
    FILES ${pages}/docs.css ${pages}/docs.html ${pages}/docs.js ${pages}/openapi.json)
