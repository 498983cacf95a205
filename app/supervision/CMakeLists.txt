target_sources(bridge_app PRIVATE
    live_feed.cpp
    refusal_digest.cpp
    server_client.cpp
    server_log_dialog.cpp
    server_supervisor.cpp
    single_instance.cpp
    tray_icon.cpp
)
