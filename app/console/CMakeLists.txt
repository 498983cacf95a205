target_sources(bridge_app PRIVATE
    boundary_cases.cpp
)
