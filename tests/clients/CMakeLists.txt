# The server as its users meet it: through the official MCP clients, the conformance suite, HTTP and a browser.
find_program(NODE_PROGRAM node)
find_program(NPM_PROGRAM NAMES npm.cmd npm)
if(NOT NODE_PROGRAM OR NOT NPM_PROGRAM)
    add_test(NAME clients.packages COMMAND ${CMAKE_COMMAND} -E echo "Install Node 18.19 or later, and npm.")
    set_tests_properties(clients.packages PROPERTIES WILL_FAIL TRUE)
    return()
endif()

# Node looks for packages beside the tests, so they go into the source folder, where git ignores them.
set(installed ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.installed)
add_custom_command(OUTPUT ${installed}
    COMMAND ${NPM_PROGRAM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
    COMMAND ${CMAKE_COMMAND} -E touch ${installed}
    DEPENDS package-lock.json
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Installing the client tests' npm packages")
add_custom_target(client_test_packages DEPENDS ${installed})
add_test(NAME clients.packages COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target client_test_packages)
set_tests_properties(clients.packages PROPERTIES FIXTURES_SETUP npm_packages)

foreach(name IN ITEMS api conformance docs_page load mcp_http mcp_schema official_clients process)
    add_test(NAME clients.${name} COMMAND ${NODE_PROGRAM} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js)
    set_tests_properties(clients.${name} PROPERTIES
        ENVIRONMENT BRIDGEMCP_TEST_SERVER=$<TARGET_FILE:bridgemcp-server>
        FIXTURES_REQUIRED npm_packages
        SKIP_RETURN_CODE 77)
endforeach()
