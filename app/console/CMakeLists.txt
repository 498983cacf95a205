target_sources(bridge_app PRIVATE
    boundary_cases.cpp
    case_list.cpp
    console_page.cpp
    reply_view.cpp
    tool_form.cpp
    tool_runner.cpp
)
