find_package(Qt6 REQUIRED COMPONENTS Widgets Svg Network LinguistTools)

add_library(bridge_app STATIC
    core/app_state.cpp
    core/broadcast.h
    core/job.cpp
    core/language.cpp
    theme/icons.cpp
    theme/theme.cpp
    widgets/badge.cpp
    widgets/banner.cpp
    widgets/controls.cpp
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
target_link_libraries(bridge_app PUBLIC bridge_guard Qt6::Widgets Qt6::Svg Qt6::Network)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources/app)
file(GLOB icons CONFIGURE_DEPENDS ${resource_dir}/icons/*.svg)
qt_add_resources(bridge_app app_resources PREFIX /app BASE ${resource_dir}
    FILES ${resource_dir}/logo.svg ${resource_dir}/style.qss ${icons})

add_subdirectory(audit)
add_subdirectory(console)
add_subdirectory(supervision)
