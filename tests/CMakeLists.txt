find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(bridge_test_support STATIC
    support/fixtures.cpp
    support/test_registry.cpp
)
bridge_configure_target(bridge_test_support)
target_link_libraries(bridge_test_support PUBLIC bridge_guard Qt6::Test)

# One program for a folder's tests; ctest runs each *_test.cpp in it as a test of its own.
# `program NAME [QtTest options]` runs one by hand.
function(bridge_add_tests program)
    cmake_parse_arguments(ARG "" "MAIN" "SOURCES;LIBRARIES;LAUNCHER" ${ARGN})
    if(NOT ARG_MAIN)
        set(ARG_MAIN ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    endif()
    add_executable(${program} ${ARG_MAIN} ${ARG_SOURCES})
    bridge_configure_target(${program})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_precompile_headers(${program} PRIVATE <QTest>)
    target_link_libraries(${program} PRIVATE bridge_test_support ${ARG_LIBRARIES})
    list(FILTER ARG_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS ARG_SOURCES)
        cmake_path(GET source STEM name)
        add_test(NAME ${program}.${name} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${program}> ${name})
    endforeach()
endfunction()

add_subdirectory(guard)
add_subdirectory(mcp)
add_subdirectory(http)
add_subdirectory(clients)
add_subdirectory(cli)
add_subdirectory(connect)
if(BRIDGEMCP_BUILD_APP)
    add_subdirectory(app)
endif()
