find_package(SQLite3 3.37 REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/writer.h REQUIRED)

add_library(bridge_guard STATIC
    core/json_writer.cpp
    core/reasons.cpp
    gateway/demo.cpp
    gateway/demo_shop.cpp
    gateway/gateway.cpp
    gateway/owner.cpp
    gateway/policy_cache.cpp
    gateway/policy_edit.cpp
    gateway/rate_limiter.cpp
    gateway/survey.cpp
    gateway/tools/arguments.cpp
    gateway/tools/describe_tool.cpp
    gateway/tools/list_tools.cpp
    gateway/tools/row_buffer.cpp
    gateway/tools/row_tools.cpp
    gateway/tools/table_summary.cpp
    gateway/tools/tool.cpp
    gateway/workspace.cpp
    policy/access_paths.cpp
    policy/catalog.cpp
    policy/checks.cpp
    policy/default_modes.cpp
    policy/drift.cpp
    policy/exposure.cpp
    policy/guard.cpp
    policy/masks.cpp
    policy/projection.cpp
    policy/settings.cpp
    policy/table_names.cpp
    sources/source.cpp
    sources/sqlite/connection.cpp
    sources/sqlite/file_stamp.cpp
    sources/sqlite/handles.cpp
    sources/sqlite/outline_checker.cpp
    sources/sqlite/plan_guard.cpp
    sources/sqlite/row_counter.cpp
    sources/sqlite/schema_reader.cpp
    sources/sqlite/sqlite_session.cpp
    sources/sqlite/sqlite_source.cpp
    sql/bind_expression.cpp
    sql/bind_from.cpp
    sql/dialect.cpp
    sql/expression_grammar.cpp
    sql/lexer.cpp
    sql/parser.cpp
    sql/query_grammar.cpp
    sql/resolver.cpp
    sql/rewriter.cpp
    sql/sqlite_dialect.cpp
    store/audit_log.cpp
    store/audit_record.cpp
    store/budget.cpp
    store/database.cpp
    store/log_flusher.cpp
    store/migrations.cpp
    store/policy_json.cpp
    store/policy_store.cpp
    store/store.cpp
)
bridge_configure_target(bridge_guard)
target_include_directories(bridge_guard SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(bridge_guard PUBLIC Qt6::Core Qt6::Sql SQLite::SQLite3 Threads::Threads)
