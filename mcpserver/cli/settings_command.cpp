#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"
#include "mcpserver/public_json.h"

namespace bridge::cli {
namespace {

QString meaningOf(Setting setting)
{
    switch (setting) {
    case Setting::MaxRows:
        return "rows in one reply";
    case Setting::MaxResultBytes:
        return "bytes in one reply";
    case Setting::QueryTimeoutMs:
        return "milliseconds for one query";
    case Setting::RowsPerHour:
        return "rows an hour from each source; 0 lifts both rates";
    case Setting::CallsPerMinute:
        return "calls a minute to each server process";
    case Setting::MaskColumnPatterns:
        return "more words, with commas, that mask a new column";
    case Setting::Port:
        return "the port of \"serve\"";
    case Setting::DatabaseUrl:
        return "the database of policy and audit log";
    }
    return {};
}

int runSettingsList(Invocation &invocation)
{
    const Settings settings = invocation.owner().settings().value();
    if (invocation.has("json")) {
        printJson(public_json::settings(settings));
        return exitSuccess;
    }
    std::vector<QStringList> rows{{"NAME", "VALUE", "FROM"}};
    for (const auto &[setting, value] : settings.values)
        rows.push_back({nameOf(setting), value.text, nameOf(value.origin)});
    printLines(aligned(rows));
    printLines({"", "Data folder: " + QDir::toNativeSeparators(invocation.workspace().options().dataDir)});
    if (settings.paused)
        printLine("All access is paused. \"resume\" ends that.");
    return exitSuccess;
}

int runSettingsSet(Invocation &invocation)
{
    const Setting setting = settingNamed(invocation.operands()[0]);
    const QString &value = invocation.operands()[1];
    invocation.owner().setSetting(setting, value).value();
    printLine(QString("%1 is set to \"%2\".").arg(nameOf(setting), value));

    const SettingValue inForce = invocation.owner().settings().value().values.at(setting);
    if (inForce.origin > SettingOrigin::Stored)
        printError(QString("Note: the %1 overrides it here with \"%2\".").arg(nameOf(inForce.origin), inForce.text));
    if (setting == Setting::DatabaseUrl)
        printLine("Sources, policy and audit log are not copied there.");
    if (setting == Setting::Port || setting == Setting::DatabaseUrl)
        printLine("A server that is running takes this up when it starts again.");
    return exitSuccess;
}

} // namespace

Command settingsListCommand()
{
    return {.name = "settings list",
            .summary = "List the settings in force.",
            .details = "A stored setting is overridden by NAME in the --env-file, and that by BRIDGEMCP_NAME in the "
                       "environment.",
            .options = {{"json", "", "Print a JSON object."}},
            .run = runSettingsList};
}

Command settingsSetCommand()
{
    std::vector<QStringList> rows;
    for (const QString &name : allNames<Setting>())
        rows.push_back({name, meaningOf(fromName<Setting>(name).value())});
    return {.name = "settings set",
            .operands = {"NAME", "VALUE"},
            .summary = "Store a setting.",
            .details = "A cap holds from the next call, in every running server. NAME is one of:\n"
                       + aligned(rows, "  ").join('\n'),
            .run = runSettingsSet};
}

} // namespace bridge::cli
