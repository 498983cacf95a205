# Not a test, and not built by default. docs/performance.md says how to run it.
add_executable(app_benchmark EXCLUDE_FROM_ALL large_workspace.cpp main.cpp window_probe.cpp)
bridge_configure_target(app_benchmark)
target_link_libraries(app_benchmark PRIVATE bridge_app bridge_test_support)
