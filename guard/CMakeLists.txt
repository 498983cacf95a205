find_package(SQLite3 3.37 REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)

add_library(bridge_guard STATIC
    core/json_writer.cpp
    core/reasons.cpp
    gateway/demo.cpp
    gateway/demo_shop.cpp
)
bridge_configure_target(bridge_guard)
target_include_directories(bridge_guard SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(bridge_guard PUBLIC Qt6::Core Qt6::Sql SQLite::SQLite3 Threads::Threads)
