#pragma once

#include "guard/core/names.h"

#include <array>

namespace bridge {

// The kind of a problem, as programs read it in replies and in the audit log.
enum class Code {
    // Refusals
    NotReadOnly,
    MultipleStatements,
    TableNotAllowed,
    MaskedColumn,
    ForbiddenOperation,
    SourceRequired,
    UnknownSource,
    InvalidArguments,
    UnknownTool,
    TooLarge,
    RateLimited,
    BudgetExhausted,
    Paused,
    // Failures
    SqlError,
    Timeout,
    Cancelled,
    SourceUnavailable,
    AuditUnavailable,
    // Only the owner meets these.
    NotFound,
    AlreadyExists,
};

template <>
struct Names<Code> {
    static constexpr std::array all{"not_read_only",  "multiple_statements", "table_not_allowed",
                                    "masked_column",  "forbidden_operation", "source_required",
                                    "unknown_source", "invalid_arguments",   "unknown_tool",
                                    "too_large",      "rate_limited",        "budget_exhausted",
                                    "paused",         "sql_error",           "timeout",
                                    "cancelled",      "source_unavailable",  "audit_unavailable",
                                    "not_found",      "already_exists"};
};

constexpr bool isRefusal(Code code)
{
    return code < Code::SqlError;
}

// The exact cause. Each has a row in reasons.cpp, with its code and its sentence.
enum class Reason {
    // The statement
    EmptyStatement,
    SqlTooLong,
    SqlTooDeep,
    SqlTooComplex,
    SyntaxError,
    IncompleteSql,
    UnclosedQuote,
    MultipleStatements,
    WriteStatement,
    ForbiddenStatement,
    UnsupportedSql,
    // Its names
    UnknownTable,
    HiddenTable,
    CatalogTable,
    UnknownColumn,
    HiddenColumn,
    UnknownIndex,
    // What it does with them
    MaskedRenamed,
    MaskedComputed,
    MaskedCompared,
    MaskedOrdered,
    MaskedGrouped,
    MaskedSearched,
    MaskedFullText,
    ForbiddenFunction,
    RecursiveQuery,
    ExplainWithheld,
    EngineRefused,
    // Running it
    ParameterCount,
    EngineError,
    WithheldEngineError,
    ValueTooLarge,
    ReplyTooWide,
    Timeout,
    Cancelled,
    SourceMissing,
    SourceLocked,
    SourceCorrupt,
    SourceUnreadable,
    SourceIsMetadata,
    // The call
    UnknownTool,
    ArgumentsNotObject,
    MissingArgument,
    UnknownArgument,
    ArgumentNotText,
    ArgumentNotNumber,
    ArgumentNotValues,
    ArgumentNotNames,
    ArgumentBadText,
    NothingToSearch,
    NoSources,
    SourceRequired,
    UnknownSource,
    RateLimited,
    BudgetExhausted,
    Paused,
    AuditUnavailable,
    // Connecting a client
    ConfigBroken,
    ConfigNotEditable,
    ConfigReadOnly,
    ConfigChanged,
    ClientNotConnected,
    ServerFailed,
    ServerSilent,
    // The owner's operations
    StoreFailed,
    StoreTooNew,
    StoreForeign,
    FileFailed,
    InvalidSourceName,
    SourceExists,
    SourceNotFound,
    TableNotFound,
    ColumnNotFound,
    UnknownSetting,
    InvalidNumber,
    InvalidDatabaseUrl,
    InvalidEnvLine,
};

// Why something was refused or failed: a reason and its parameters, so that it can be read in any language.
struct Problem {
    Reason reason;
    QStringList details;

    Code code() const;

    // The true cause, in the language of the installed translator.
    QString message() const;

    // What the AI may know: whatever is hidden turns into something missing.
    Problem disguised() const;
    QString englishMessage() const;

    bool operator==(const Problem &) const = default;
};

// The spelling under which a reason is stored.
QString reasonKey(Reason reason);
std::optional<Reason> reasonFromKey(QStringView key);

// The reasons whose sentence holds `word`, in the language of the installed translator and ignoring case.
QStringList keysOfReasonsThatSay(const QString &word);

} // namespace bridge
