find_package(Qt6 REQUIRED COMPONENTS Widgets LinguistTools)

# On Linux the tests open real windows on a display of their own.
if(LINUX)
    find_program(XVFB_RUN xvfb-run REQUIRED)
    set(launcher ${XVFB_RUN} --auto-servernum "--server-args=-screen 0 1600x1000x24")
endif()

bridge_add_tests(app_tests
    MAIN main.cpp
    LAUNCHER ${launcher}
    LIBRARIES bridge_app
    SOURCES
        app_driver.cpp
        audit_model_test.cpp
        audit_page_test.cpp
        console_page_test.cpp
        job_test.cpp
        live_feed_test.cpp
        main_window_test.cpp
        sources_page_test.cpp
        supervisor_test.cpp
        translations_test.cpp
        walkthrough_test.cpp
)
target_precompile_headers(app_tests PRIVATE <QApplication> <QAbstractItemView> <QLabel> <QPushButton> <QSignalSpy>)
add_dependencies(app_tests bridgemcp bridgemcp-server)
target_compile_definitions(app_tests PRIVATE BRIDGEMCP_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    BRIDGEMCP_CMAKE="${CMAKE_COMMAND}" BRIDGEMCP_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

if(LINUX)
    add_subdirectory(benchmark)
endif()
