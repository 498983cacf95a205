# The tests cannot link before the guard is implemented.
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/guard/gateway/owner.cpp)
    return()
endif()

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
        job_test.cpp
)
target_precompile_headers(app_tests PRIVATE <QApplication> <QAbstractItemView> <QLabel> <QPushButton> <QSignalSpy>)
