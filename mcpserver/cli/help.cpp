#include "mcpserver/cli/help.h"

#include "mcpserver/cli/terminal.h"

namespace bridge::cli {
namespace {

constexpr qsizetype helpWidth = 80;

QStringList wrapped(const QString &text, qsizetype width)
{
    QStringList lines;
    for (QString line : text.split('\n')) {
        while (line.size() > width && !line.startsWith(' ') && line.lastIndexOf(' ', width) > 0) {
            const qsizetype space = line.lastIndexOf(' ', width);
            lines << line.first(space);
            line = line.sliced(space + 1);
        }
        lines << line;
    }
    return lines;
}

// Terms on the left, and their meanings wrapped on the right.
QStringList glossary(const QString &title, const std::vector<std::pair<QString, QString>> &entries)
{
    qsizetype termWidth = 0;
    for (const auto &entry : entries)
        termWidth = std::max(termWidth, entry.first.size());
    std::vector<QStringList> rows;
    for (auto [term, meaning] : entries) {
        for (const QString &line : wrapped(meaning, helpWidth - termWidth - 4))
            rows.push_back({std::exchange(term, {}), line});
    }
    return QStringList{"", title} + aligned(rows, "  ");
}

QString spelling(const Option &option)
{
    return ("--" + option.name + ' ' + option.valueName).trimmed();
}

QStringList optionHelp(const QString &title, const std::vector<Option> &options)
{
    std::vector<std::pair<QString, QString>> entries;
    entries.reserve(options.size());
    for (const Option &option : options)
        entries.emplace_back(spelling(option), option.help);
    return entries.empty() ? QStringList() : glossary(title, entries);
}

} // namespace

std::vector<Option> globalOptions()
{
    return {
        {"data-dir", "DIR", "The folder of policy and audit log. Also BRIDGEMCP_DATA_DIR."},
        {"env-file", "FILE", "Override settings with the NAME=value lines of this file."},
        {"help", "", "Show help. Also -h."},
        {"version", "", "Show the version."},
    };
}

QStringList commandHelp(const Command &command)
{
    QStringList usage = QStringList{"Usage:", programName, command.name} + command.operands;
    bool hasOptional = false;
    for (const Option &option : command.options) {
        if (option.count == Option::Count::Required)
            usage << spelling(option);
        else
            hasOptional = true;
    }
    if (hasOptional)
        usage << "[OPTION...]";

    QStringList lines = QStringList{usage.join(' '), ""} + wrapped(command.summary, helpWidth);
    if (!command.details.isEmpty())
        lines << "" << wrapped(command.details, helpWidth);
    return lines + optionHelp("Options:", command.options) + optionHelp("Global options:", globalOptions());
}

QStringList groupHelp(const QString &group, const std::vector<Command> &commands)
{
    const QString start = (programName + ' ' + group).trimmed();
    QStringList lines{QString("Usage: %1 COMMAND").arg(start)};
    if (group.isEmpty())
        lines << ""
              << "Lets Claude query your databases, within the limits that you set, and audits"
              << "every call. To try it, run \"demo\" and then \"connect claude-desktop\".";

    std::vector<std::pair<QString, QString>> entries;
    for (const Command &command : commands) {
        if (group.isEmpty() || command.name.startsWith(group + ' '))
            entries.emplace_back(command.name.isEmpty() ? "(no command)" : command.name.sliced(group.size()).trimmed(),
                                 command.summary);
    }
    return lines + glossary("Commands:", entries) + optionHelp("Global options:", globalOptions())
           + QStringList{"", QString("\"%1 COMMAND --help\" says more about one command.").arg(start)};
}

} // namespace bridge::cli
