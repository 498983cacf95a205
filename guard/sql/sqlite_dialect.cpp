#include "guard/sql/dialect.h"

namespace bridge::sql {
namespace {

QSet<QString> wordSet(const char *spaced)
{
    const QStringList words = QString::fromLatin1(spaced).split(u' ');
    return {words.begin(), words.end()};
}

QSet<QString> harmlessSqliteFunctions()
{
    const char *scalar =
        "abs char coalesce concat concat_ws format glob hex if ifnull iif instr length like likelihood likely lower "
        "ltrim max min nullif octet_length printf quote random randomblob replace round rtrim sign soundex "
        "sqlite_version substr substring trim typeof unhex unicode unistr unistr_quote unlikely upper zeroblob";
    const char *mathematical = "acos acosh asin asinh atan atan2 atanh ceil ceiling cos cosh degrees exp floor ln log "
                               "log10 log2 mod pi pow power radians sin sinh sqrt tan tanh trunc";
    const char *dates =
        "current_date current_time current_timestamp date datetime julianday strftime time timediff unixepoch";
    const char *aggregates =
        "avg count group_concat median percentile percentile_cont percentile_disc string_agg sum total";
    const char *windows =
        "cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number";
    const char *json =
        "-> ->> json json_array json_array_length json_error_position json_extract json_group_array "
        "json_group_object json_insert json_object json_patch json_pretty json_quote json_remove json_replace "
        "json_set json_type json_valid jsonb jsonb_array jsonb_extract jsonb_group_array jsonb_group_object "
        "jsonb_insert jsonb_object jsonb_patch jsonb_remove jsonb_replace jsonb_set";
    const char *fullText = "bm25 highlight match matchinfo offsets snippet";

    QSet<QString> functions;
    for (const char *group : {scalar, mathematical, dates, aggregates, windows, json, fullText})
        functions += wordSet(group);
    return functions;
}

Dialect makeSqliteDialect()
{
    using enum Precedence;
    const QStringList jsonColumns{"key", "value", "type", "atom", "id", "parent", "fullkey", "path"};
    const QStringList implicitJsonColumns{"json", "root", "rowid"};
    return {
        .name = "SQLite",
        .nameQuotes = "\"\"``[]",
        .parameterPrefixes = "?:@$",
        .symbols = {{","},
                    {"("},
                    {")"},
                    {"."},
                    {";"},
                    {"~"},
                    {"==", Equality},
                    {"=", Equality},
                    {"!=", Equality},
                    {"<>", Equality},
                    {"<<", Bitwise},
                    {"<=", Ordering},
                    {"<", Ordering},
                    {">>", Bitwise},
                    {">=", Ordering},
                    {">", Ordering},
                    {"->>", Concatenation},
                    {"->", Concatenation},
                    {"||", Concatenation},
                    {"|", Bitwise},
                    {"&", Bitwise},
                    {"+", Sum},
                    {"-", Sum},
                    {"*", Product},
                    {"/", Product},
                    {"%", Product}},
        .reservedWords = wordSet(
            "add all alter and as autoincrement between case check collate commit constraint create default deferrable "
            "delete distinct drop else escape except exists foreign from group having in index insert intersect into "
            "is isnull join limit not nothing notnull null on or order primary references returning select set table "
            "then to transaction union unique update using values when where"),
        .joinWords = wordSet("cross full inner left natural outer right"),
        .literalWords = wordSet("null current_date current_time current_timestamp"),
        .patternOperators = wordSet("like glob regexp match"),
        .writeStatements = wordSet("alter analyze create delete drop insert merge reindex rename replace truncate "
                                   "update vacuum"),
        .otherStatements = wordSet("attach begin call commit copy desc describe detach end grant load pragma release "
                                   "revoke rollback savepoint set show use"),
        .stringsMayBeNames = true,
        .defaultSchema = "main",
        .catalogPrefixes = {"sqlite_", "pragma_", "dbstat", "information_schema."},
        .quotedWordsMayBeStrings = true,
        .harmlessFunctions = harmlessSqliteFunctions(),
        .rowPickingAggregates = wordSet("min max"),
        .tableFunctions = {{"json_each", jsonColumns, implicitJsonColumns},
                           {"json_tree", jsonColumns, implicitJsonColumns}},
        .partialMaskFunction = "bridgemcp_partial",
        .optimiserFence = "LIMIT -1 OFFSET 0",
    };
}

} // namespace

const Dialect &sqliteDialect()
{
    static const Dialect dialect = makeSqliteDialect();
    return dialect;
}

} // namespace bridge::sql
