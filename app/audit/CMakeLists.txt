target_sources(bridge_app PRIVATE
    audit_delegate.cpp
    audit_detail.cpp
    audit_filter_bar.cpp
    audit_list.cpp
    audit_model.cpp
    audit_page.cpp
    audit_row.cpp
    audit_wording.cpp
    change_summary.cpp
    record_facts.cpp
    shown_text.cpp
    sql_highlighter.cpp
    text_pager.cpp
)
