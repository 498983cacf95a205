bridge_add_tests(connect-tests
    SOURCES
        config_text_test.cpp
        connector_test.cpp
    LIBRARIES bridge_connect
)
