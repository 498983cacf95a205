bridge_add_tests(guard_tests SOURCES
    audit_search_test.cpp
    boundary_test.cpp
    chinook_test.cpp
    default_modes_test.cpp
    direct_property_test.cpp
    direct_sqlite.cpp
    drift_test.cpp
    exposure_test.cpp
    layers_test.cpp
    masked_use_test.cpp
    parser_test.cpp
    query_generator.cpp
    sqlite_source_test.cpp
    store_test.cpp
    tools_test.cpp
    twin_databases.cpp
    twin_property_test.cpp
    unchecked.cpp
    values_test.cpp
)
add_dependencies(guard_tests bridgemcp-server)
