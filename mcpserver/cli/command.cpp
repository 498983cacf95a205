#include "mcpserver/cli/command.h"

#include <QCommandLineParser>

namespace bridge::cli {

Invocation::Invocation(const QCommandLineParser &parser, QStringList operands)
    : m_parser(parser), m_operands(std::move(operands))
{
}

bool Invocation::has(const QString &option) const
{
    return m_parser.isSet(option);
}

QString Invocation::value(const QString &option) const
{
    return m_parser.value(option);
}

QStringList Invocation::values(const QString &option) const
{
    return m_parser.values(option);
}

std::optional<int> Invocation::number(const QString &option, NumberRange range) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int number = value(option).toInt(&isNumber);
    if (isNumber && number >= range.lowest && number <= range.highest)
        return number;
    const QStringList details{"--" + option, QString::number(range.lowest), QString::number(range.highest),
                              value(option)};
    throw UsageError{Problem{Reason::InvalidNumber, details}.message()};
}

Workspace &Invocation::workspace()
{
    if (m_workspace)
        return *m_workspace;
    // An unset shell variable must not lead to the default folder and its policy.
    for (const QString option : {"data-dir", "env-file"}) {
        if (has(option) && value(option).isEmpty())
            throw UsageError{QString("--%1 cannot be empty.").arg(option)};
    }
    m_workspace = Workspace::open({.dataDir = value("data-dir"), .envFile = value("env-file")}).value();
    return *m_workspace;
}

} // namespace bridge::cli
