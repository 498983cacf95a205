cmake_minimum_required(VERSION 3.25)
project(BridgeMCP VERSION 0.1.0 LANGUAGES CXX)

option(BRIDGEMCP_BUILD_APP "Build the desktop app beside the server" ON)
option(BRIDGEMCP_BUILD_TESTS "Build the tests" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries that a target links.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)
find_package(Threads REQUIRED)

# What every target of ours shares. Headers are included by their path from the top folder.
function(bridge_configure_target target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE BRIDGEMCP_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
    endif()
    target_precompile_headers(${target} PRIVATE
        <QDateTime> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QSet> <QStringList>
        <algorithm> <chrono> <functional> <memory> <mutex> <optional> <variant> <vector>)
endfunction()

add_subdirectory(guard)
add_subdirectory(mcpserver)
if(BRIDGEMCP_BUILD_APP)
    add_subdirectory(app)
endif()

if(BRIDGEMCP_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
