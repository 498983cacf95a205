#include "guard/core/problem.h"

#include <QCoreApplication>

namespace bridge {
namespace {

struct ReasonRow {
    Reason reason;
    const char *key; // Stored in audit records, so it never changes.
    Code code;
    const char *sentence; // For the AI, it says how to rewrite the call.
};

// clang-format off
constexpr ReasonRow reasonRows[] = {
    {Reason::EmptyStatement, "empty_statement", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The SQL is empty. Send one SELECT statement.")},
    {Reason::SqlTooLong, "sql_too_long", Code::TooLarge,
     QT_TRANSLATE_NOOP("Problem", "The SQL is longer than %1 KiB. Shorten it, or split it into several calls.")},
    {Reason::SqlTooDeep, "sql_too_deep", Code::TooLarge,
     QT_TRANSLATE_NOOP("Problem", "The SQL is nested more than %1 deep. Flatten it.")},
    {Reason::SqlTooComplex, "sql_too_complex", Code::TooLarge,
     QT_TRANSLATE_NOOP("Problem", "The SQL grows too large once its WITH queries and stars are expanded. Simplify it.")},
    {Reason::SyntaxError, "syntax_error", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "Syntax error near \"%1\" at character %2. Write the query in the %3 dialect.")},
    {Reason::IncompleteSql, "incomplete_sql", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "Syntax error: the SQL ends too early. Complete the statement.")},
    {Reason::UnclosedQuote, "unclosed_quote", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "Syntax error: the quote at character %1 is never closed. Close it, and double any quote inside it.")},
    {Reason::MultipleStatements, "multiple_statements", Code::MultipleStatements,
     QT_TRANSLATE_NOOP("Problem", "The SQL holds several statements. Send one statement in each call.")},
    {Reason::WriteStatement, "write_statement", Code::NotReadOnly,
     QT_TRANSLATE_NOOP("Problem", "%1 would change the database, and this tool only reads. Send a SELECT statement.")},
    {Reason::ForbiddenStatement, "forbidden_statement", Code::ForbiddenOperation,
     QT_TRANSLATE_NOOP("Problem", "%1 is not allowed. Send a SELECT statement, or call list_tables or describe_table for the schema.")},
    {Reason::UnsupportedSql, "unsupported_sql", Code::ForbiddenOperation,
     QT_TRANSLATE_NOOP("Problem", "The guard cannot check this use of %1. Write the query more plainly, with named columns and ON or WHERE conditions.")},

    {Reason::UnknownTable, "unknown_table", Code::TableNotAllowed,
     QT_TRANSLATE_NOOP("Problem", "The allow-list has no table called %1. Call list_tables for those that you can read.")},
    {Reason::HiddenTable, "hidden_table", Code::TableNotAllowed,
     QT_TRANSLATE_NOOP("Problem", "The table %1 is hidden.")},
    {Reason::CatalogTable, "catalog_table", Code::TableNotAllowed,
     QT_TRANSLATE_NOOP("Problem", "%1 is part of the database's catalog, which is never shown.")},
    {Reason::UnknownColumn, "unknown_column", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "There is no such column: %1. Call describe_table for the names. Text values take single quotes.")},
    {Reason::HiddenColumn, "hidden_column", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is hidden.")},
    {Reason::UnknownIndex, "unknown_index", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "There is no such index: %1. Leave out INDEXED BY.")},

    {Reason::MaskedRenamed, "masked_renamed", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is masked, so it cannot be output under another name. Select it bare, without an alias.")},
    {Reason::MaskedComputed, "masked_computed", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is masked, so nothing can be computed from it. Select it bare, or use other columns.")},
    {Reason::MaskedCompared, "masked_compared", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is masked, so it cannot be compared, filtered or joined on. Use another column, such as the primary key.")},
    {Reason::MaskedOrdered, "masked_ordered", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is masked, so rows cannot be ordered by it. Order by another column.")},
    {Reason::MaskedGrouped, "masked_grouped", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is masked, so different values would be merged. Add its table's primary key to the GROUP BY or DISTINCT, use UNION ALL, or leave the column out.")},
    {Reason::MaskedSearched, "masked_searched", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "The column %1 is masked, so it cannot be searched. Search other columns.")},
    {Reason::MaskedFullText, "masked_full_text", Code::MaskedColumn,
     QT_TRANSLATE_NOOP("Problem", "MATCH could search what %1 withholds. Use LIKE on its clear columns.")},
    {Reason::ForbiddenFunction, "forbidden_function", Code::ForbiddenOperation,
     QT_TRANSLATE_NOOP("Problem", "%1() is not among the allowed functions. Use the built-in text, number, date, JSON, aggregate and window functions of %2.")},
    {Reason::RecursiveQuery, "recursive_query", Code::ForbiddenOperation,
     QT_TRANSLATE_NOOP("Problem", "The WITH query %1 is recursive, which this source does not allow. Use joins, or a VALUES list.")},
    {Reason::ExplainWithheld, "explain_withheld", Code::ForbiddenOperation,
     QT_TRANSLATE_NOOP("Problem", "EXPLAIN is not allowed for this use of %1. Run the query itself.")},
    {Reason::EngineRefused, "engine_refused", Code::ForbiddenOperation,
     QT_TRANSLATE_NOOP("Problem", "The statement reaches something that is not allowed. Read only the tables that list_tables gives.")},

    {Reason::ParameterCount, "parameter_count", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The SQL has %1 placeholders, but params has %2 values. Give one value for each.")},
    {Reason::EngineError, "engine_error", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "The database reported: %1. Correct the query.")},
    {Reason::WithheldEngineError, "withheld_engine_error", Code::SqlError,
     QT_TRANSLATE_NOOP("Problem", "The query failed while it ran. The database's message is left out, as it may quote withheld values. Check the arguments of its functions.")},
    {Reason::ValueTooLarge, "value_too_large", Code::TooLarge,
     QT_TRANSLATE_NOOP("Problem", "The query needs too much memory, or builds a value over %1 MiB. Narrow it.")},
    {Reason::ReplyTooWide, "reply_too_wide", Code::TooLarge,
     QT_TRANSLATE_NOOP("Problem", "The columns alone do not fit in a reply of %1 bytes. Select fewer columns, or give them short aliases.")},
    {Reason::Timeout, "timeout", Code::Timeout,
     QT_TRANSLATE_NOOP("Problem", "The query was stopped after %1 ms. Narrow it: add a WHERE condition, join on keys, or aggregate fewer rows.")},
    {Reason::Cancelled, "cancelled", Code::Cancelled,
     QT_TRANSLATE_NOOP("Problem", "The call was cancelled.")},
    {Reason::SourceMissing, "source_missing", Code::SourceUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The file of the source %1 is missing. Its owner has to restore it, or correct its path.")},
    {Reason::SourceLocked, "source_locked", Code::SourceUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The source %1 is locked by a program that is writing to it. Try again shortly.")},
    {Reason::SourceCorrupt, "source_corrupt", Code::SourceUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The file of the source %1 is corrupt, encrypted or not a SQLite database. Its owner has to replace it.")},
    {Reason::SourceUnreadable, "source_unreadable", Code::SourceUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The file of the source %1 cannot be read (%2). Its owner has to check the path and its permissions.")},
    {Reason::SourceIsMetadata, "source_is_metadata", Code::SourceUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The file of the source %1 is a BridgeMCP metadata database, which cannot be a source.")},

    {Reason::UnknownTool, "unknown_tool", Code::UnknownTool,
     QT_TRANSLATE_NOOP("Problem", "There is no tool called %1. The tools are: %2.")},
    {Reason::ArgumentsNotObject, "arguments_not_object", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The arguments must be a JSON object.")},
    {Reason::MissingArgument, "missing_argument", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The argument %1 is required, and cannot be empty.")},
    {Reason::UnknownArgument, "unknown_argument", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "This tool has no argument called %1. Its arguments are: %2.")},
    {Reason::ArgumentNotText, "argument_not_text", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The argument %1 must be a string.")},
    {Reason::ArgumentNotNumber, "argument_not_number", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The argument %1 must be a whole number, %2 or more.")},
    {Reason::ArgumentNotValues, "argument_not_values", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The argument %1 must be a list of strings, numbers, booleans and nulls.")},
    {Reason::ArgumentNotNames, "argument_not_names", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The argument %1 must be a list of names, or names separated by commas.")},
    {Reason::ArgumentBadText, "argument_bad_text", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The argument %1 holds a NUL character or invalid Unicode. Remove it.")},
    {Reason::NothingToSearch, "nothing_to_search", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The table %1 has no clear text column. Name the columns to search, or use query.")},
    {Reason::NoSources, "no_sources", Code::UnknownSource,
     QT_TRANSLATE_NOOP("Problem", "No source is registered yet. The owner has to add one in BridgeMCP.")},
    {Reason::SourceRequired, "source_required", Code::SourceRequired,
     QT_TRANSLATE_NOOP("Problem", "There are several sources. Set the argument source to one of: %1.")},
    {Reason::UnknownSource, "unknown_source", Code::UnknownSource,
     QT_TRANSLATE_NOOP("Problem", "There is no source called %1. The sources are: %2.")},
    {Reason::RateLimited, "rate_limited", Code::RateLimited,
     QT_TRANSLATE_NOOP("Problem", "The limit of %1 calls a minute is reached. Try again in %2 s, and do more in each query.")},
    {Reason::BudgetExhausted, "budget_exhausted", Code::BudgetExhausted,
     QT_TRANSLATE_NOOP("Problem", "The source %1 has used its budget of %2 rows an hour. Try again later, and aggregate rather than page through rows.")},
    {Reason::Paused, "paused", Code::Paused,
     QT_TRANSLATE_NOOP("Problem", "The owner has paused all access. Try again once it is resumed.")},
    {Reason::AuditUnavailable, "audit_unavailable", Code::AuditUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The audit log cannot be written, so no data is given. The owner has to check BridgeMCP's data folder.")},

    {Reason::ConfigBroken, "config_broken", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "%1 has an error on line %2, so it is left as it is. Correct it and try again. %3")},
    {Reason::ConfigNotEditable, "config_not_editable", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "%1 lists its servers in a form that BridgeMCP cannot edit safely, so it is left as it is. Edit it by hand.")},
    {Reason::ConfigReadOnly, "config_read_only", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "%1 is read-only, so it is left as it is. Make it writable, or edit it by hand.")},
    {Reason::ConfigChanged, "config_changed", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "Another program changed %1 just now, so it is left as it is. Quit that program and try again.")},
    {Reason::ClientNotConnected, "client_not_connected", Code::NotFound,
     QT_TRANSLATE_NOOP("Problem", "The config of %1 has no command for BridgeMCP.")},
    {Reason::ServerFailed, "server_failed", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "The config's command %1 did not list its tools: %2")},
    {Reason::ServerSilent, "server_silent", Code::Timeout,
     QT_TRANSLATE_NOOP("Problem", "The config's command %1 did not list its tools within %2 s.")},

    {Reason::StoreFailed, "store_failed", Code::AuditUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The metadata database %1 failed: %2")},
    {Reason::StoreTooNew, "store_too_new", Code::AuditUnavailable,
     QT_TRANSLATE_NOOP("Problem", "The metadata database %1 was written by a newer BridgeMCP. Upgrade this one.")},
    {Reason::StoreForeign, "store_foreign", Code::AuditUnavailable,
     QT_TRANSLATE_NOOP("Problem", "%1 is some other program's database. Set DATABASE_URL to a file of BridgeMCP's own.")},
    {Reason::FileFailed, "file_failed", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "Cannot use %1: %2")},
    {Reason::InvalidSourceName, "invalid_source_name", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "\"%1\" cannot name a source. Use 1 to 64 letters, digits, spaces, dots, hyphens and underscores.")},
    {Reason::SourceExists, "source_exists", Code::AlreadyExists,
     QT_TRANSLATE_NOOP("Problem", "There is already a source called %1.")},
    {Reason::SourceNotFound, "source_not_found", Code::NotFound,
     QT_TRANSLATE_NOOP("Problem", "There is no source called %1.")},
    {Reason::TableNotFound, "table_not_found", Code::NotFound,
     QT_TRANSLATE_NOOP("Problem", "The source %1 has no table called %2.")},
    {Reason::ColumnNotFound, "column_not_found", Code::NotFound,
     QT_TRANSLATE_NOOP("Problem", "The table %1 has no column called %2.")},
    {Reason::UnknownSetting, "unknown_setting", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "There is no setting called %1. The settings are: %2.")},
    {Reason::InvalidNumber, "invalid_number", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "%1 must be a whole number from %2 to %3, not \"%4\".")},
    {Reason::InvalidDatabaseUrl, "invalid_database_url", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "DATABASE_URL must be sqlite:///name.db, for a file in the data folder, or sqlite:/// and then an absolute path. Its folder must exist.")},
    {Reason::InvalidEnvLine, "invalid_env_line", Code::InvalidArguments,
     QT_TRANSLATE_NOOP("Problem", "Line %2 of %1 is not of the form NAME=value.")},
};
// clang-format on

constexpr bool rowsFollowTheEnum()
{
    for (size_t index = 0; index < std::size(reasonRows); ++index) {
        if (reasonRows[index].reason != static_cast<Reason>(index))
            return false;
    }
    return std::size(reasonRows) == static_cast<size_t>(Reason::InvalidEnvLine) + 1;
}
static_assert(rowsFollowTheEnum());

const ReasonRow &rowOf(Reason reason)
{
    return reasonRows[static_cast<size_t>(reason)];
}

// In one pass, so that a "%2" inside a detail stays text.
QString fillIn(const QString &sentence, const QStringList &details)
{
    QString filled;
    for (qsizetype at = 0; at < sentence.size(); ++at) {
        if (sentence[at] == u'%' && at + 1 < sentence.size() && sentence[at + 1].isDigit())
            filled += details.value(sentence[++at].digitValue() - 1);
        else
            filled += sentence[at];
    }
    return filled;
}

} // namespace

Code Problem::code() const
{
    return rowOf(reason).code;
}

QString Problem::message() const
{
    return fillIn(QCoreApplication::translate("Problem", rowOf(reason).sentence), details);
}

QString Problem::englishMessage() const
{
    return fillIn(QString::fromUtf8(rowOf(reason).sentence), details);
}

Problem Problem::disguised() const
{
    if (reason == Reason::HiddenTable || reason == Reason::CatalogTable)
        return {Reason::UnknownTable, details};
    if (reason == Reason::HiddenColumn)
        return {Reason::UnknownColumn, details};
    if (code() == Code::AuditUnavailable)
        return {Reason::AuditUnavailable};
    return *this;
}

QString reasonKey(Reason reason)
{
    return QString::fromLatin1(rowOf(reason).key);
}

std::optional<Reason> reasonFromKey(QStringView key)
{
    for (const ReasonRow &row : reasonRows) {
        if (key == QLatin1StringView(row.key))
            return row.reason;
    }
    return std::nullopt;
}

QStringList keysOfReasonsThatSay(const QString &word)
{
    QStringList keys;
    for (const ReasonRow &row : reasonRows) {
        if (Problem{row.reason}.message().contains(word, Qt::CaseInsensitive))
            keys += reasonKey(row.reason);
    }
    return keys;
}

} // namespace bridge
