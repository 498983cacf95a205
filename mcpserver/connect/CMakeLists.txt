add_library(bridge_connect STATIC
    server_command.cpp
)
bridge_configure_target(bridge_connect)
target_link_libraries(bridge_connect PUBLIC bridge_guard)
