find_package(Qt6 REQUIRED COMPONENTS Widgets Svg Network LinguistTools)

add_library(bridge_app STATIC
    connect/client_row.cpp
    connect/connect_page.cpp
    connect/connections.cpp
    core/app_state.cpp
    core/broadcast.h
    core/job.cpp
    core/language.cpp
    overview/activity_chart.cpp
    overview/overview_page.cpp
    overview/stat_tile.cpp
    settings/setting_row.cpp
    settings/setting_text.cpp
    settings/settings_page.cpp
    shell/main_window.cpp
    shell/sidebar.cpp
    sources/add_source_dialog.cpp
    sources/edit_source_dialog.cpp
    sources/policy_facts.cpp
    sources/policy_model.cpp
    sources/policy_text.cpp
    sources/policy_tree.cpp
    sources/policy_view.cpp
    sources/preview_pane.cpp
    sources/source_form.cpp
    sources/sources_page.cpp
    theme/icons.cpp
    theme/theme.cpp
    welcome/welcome_page.cpp
    widgets/badge.cpp
    widgets/banner.cpp
    widgets/controls.cpp
    widgets/dialog.cpp
    widgets/empty_state.cpp
    widgets/label.cpp
    widgets/page.cpp
    widgets/result_grid.cpp
    widgets/result_model.cpp
    widgets/switch.cpp
)
bridge_configure_target(bridge_app)
set_target_properties(bridge_app PROPERTIES AUTOMOC ON)
target_precompile_headers(bridge_app PRIVATE
    <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QDir> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit>
    <QPainter> <QPushButton> <QSettings> <QStyledItemDelegate> <QThreadPool> <QTimer>)
target_link_libraries(bridge_app PUBLIC bridge_guard bridge_connect Qt6::Widgets Qt6::Svg Qt6::Network)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources/app)
file(GLOB icons CONFIGURE_DEPENDS ${resource_dir}/icons/*.svg)
qt_add_resources(bridge_app app_resources PREFIX /app BASE ${resource_dir}
    FILES ${resource_dir}/logo.svg ${resource_dir}/style.qss ${icons})

# bridgemcp_en.ts holds only plural forms. docs/app.md says how to update both.
qt_add_lrelease(bridge_app QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent TS_FILES
    ${PROJECT_SOURCE_DIR}/translations/bridgemcp_en.ts ${PROJECT_SOURCE_DIR}/translations/bridgemcp_zh_CN.ts)
qt_add_resources(bridge_app app_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
add_custom_target(update_catalogues COMMAND ${CMAKE_COMMAND} -DLUPDATE=$<TARGET_FILE:Qt6::lupdate>
    -DCATALOGUES=${PROJECT_SOURCE_DIR}/translations -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)

add_subdirectory(audit)
add_subdirectory(console)
add_subdirectory(supervision)

add_executable(bridgemcp WIN32 main.cpp)
bridge_configure_target(bridgemcp)
set_target_properties(bridgemcp PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
target_link_libraries(bridgemcp PRIVATE bridge_app)
add_dependencies(bridgemcp bridgemcp-server)
