#include "app/audit/audit_wording.h"

#include <QLocale>

namespace bridge {

Pill AuditWording::status(Status status)
{
    switch (status) {
    case Status::Ok:
        return {tr("Answered"), Token::Ok, Glyph::Ok};
    case Status::Rejected:
        return {tr("Refused"), Token::Refused, Glyph::Refused};
    case Status::Error:
        return {tr("Failed"), Token::Failed, Glyph::Warning};
    }
    return {};
}

Pill AuditWording::policyChange()
{
    return {tr("Changed"), Token::Accent, Glyph::Edit};
}

Pill AuditWording::truncated()
{
    return {tr("Truncated"), Token::Masked, Glyph::Truncated};
}

QString AuditWording::code(Code code)
{
    switch (code) {
    case Code::NotReadOnly:
        return tr("Not read-only");
    case Code::MultipleStatements:
        return tr("Several statements");
    case Code::TableNotAllowed:
        return tr("Table not allowed");
    case Code::MaskedColumn:
        return tr("Masked column");
    case Code::ForbiddenOperation:
        return tr("Forbidden operation");
    case Code::SourceRequired:
        return tr("No source named");
    case Code::UnknownSource:
        return tr("Unknown source");
    case Code::InvalidArguments:
        return tr("Invalid arguments");
    case Code::UnknownTool:
        return tr("Unknown tool");
    case Code::TooLarge:
        return tr("Too large");
    case Code::RateLimited:
        return tr("Too many calls");
    case Code::BudgetExhausted:
        return tr("Hourly budget used up");
    case Code::Paused:
        return tr("Access paused");
    case Code::SqlError:
        return tr("SQL error");
    case Code::Timeout:
        return tr("Timed out");
    case Code::Cancelled:
        return tr("Cancelled");
    case Code::SourceUnavailable:
        return tr("Source unavailable");
    case Code::AuditUnavailable:
        return tr("Audit log unavailable");
    case Code::NotFound:
    case Code::AlreadyExists:
        break; // No call meets these.
    }
    return nameOf(code);
}

QString AuditWording::origin(Origin origin)
{
    switch (origin) {
    case Origin::Mcp:
        return QStringLiteral("MCP");
    case Origin::Http:
        return QStringLiteral("HTTP API");
    case Origin::Console:
        return tr("This app");
    case Origin::Cli:
        return tr("Command line");
    }
    return {};
}

QString AuditWording::tool(const QString &name)
{
    const QHash<QString, QString> titles{{"query", tr("Query")},
                                         {"search", tr("Search", "the tool")},
                                         {"list_tables", tr("List tables")},
                                         {"describe_table", tr("Describe table")},
                                         {"list_sources", tr("List sources")}};
    return titles.value(name, name);
}

QString AuditWording::duration(qint64 microseconds)
{
    const double milliseconds = double(microseconds) / 1000;
    if (milliseconds >= 1000)
        return tr("%1 s").arg(QLocale().toString(milliseconds / 1000, 'f', 1));
    return tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', milliseconds < 10 ? 1 : 0));
}

} // namespace bridge
