# Brings the catalogues in the folder CATALOGUES up to date with the sources, using the program LUPDATE.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH top)
set(update ${LUPDATE} -silent -locations none -no-obsolete -I ${top} ${top}/app ${top}/guard ${top}/mcpserver/connect)
execute_process(COMMAND ${update} -ts ${CATALOGUES}/bridgemcp_zh_CN.ts COMMAND_ERROR_IS_FATAL ANY)
# English needs only its plural forms.
execute_process(COMMAND ${update} -pluralonly -ts ${CATALOGUES}/bridgemcp_en.ts COMMAND_ERROR_IS_FATAL ANY)
