#include "app/settings/setting_text.h"

namespace bridge {

QString SettingText::title(Setting setting)
{
    switch (setting) {
    case Setting::MaxRows:
        return tr("Rows in a reply");
    case Setting::MaxResultBytes:
        return tr("Bytes in a reply");
    case Setting::QueryTimeoutMs:
        return tr("Time limit (ms)");
    case Setting::RowsPerHour:
        return tr("Rows an hour");
    case Setting::CallsPerMinute:
        return tr("Calls a minute");
    case Setting::MaskColumnPatterns:
        return tr("More words to mask");
    case Setting::Port:
        return tr("Port");
    case Setting::DatabaseUrl:
        break;
    }
    return tr("Policy and audit database");
}

QString SettingText::help(Setting setting)
{
    switch (setting) {
    case Setting::MaxRows:
        return tr("Longer results are cut short, and Claude is told so.");
    case Setting::MaxResultBytes:
        return tr("Bounds the whole reply, even when one value is huge.");
    case Setting::QueryTimeoutMs:
        return tr("A query that runs longer is stopped.");
    case Setting::RowsPerHour:
        return tr("For each source. It slows an export by paging. 0 lifts this limit and the next.");
    case Setting::CallsPerMinute:
        return tr("For each running server.");
    case Setting::MaskColumnPatterns:
        return tr("Separated by commas. When you add a source, columns named with these start masked, like phone "
                  "numbers, emails, passwords and salaries.");
    case Setting::Port:
        return tr("For the local HTTP server and the tool console. Claude's own apps do not need it.");
    case Setting::DatabaseUrl:
        break;
    }
    return tr("Takes effect when this app and Claude are next started. Sources and records are not moved.");
}

} // namespace bridge
