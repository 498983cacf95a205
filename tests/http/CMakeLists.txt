find_package(Qt6 REQUIRED COMPONENTS Network)

# The routes are tested from outside, against the OpenAPI document, in tests/clients.
bridge_add_tests(http_tests
    SOURCES
        access_test.cpp
        http_server_test.cpp
    LIBRARIES bridge_http Qt6::Network
)
