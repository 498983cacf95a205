target_sources(bridge_app PRIVATE
    audit_wording.cpp
)
