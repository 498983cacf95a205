#include "guard/gateway/tools/tool.h"

namespace bridge::tools {
namespace {

ServedSource &namedSource(const Call &call)
{
    ServedSource &served = call.policy.source(call.arguments.text(u"source"));
    call.trace.source = &served.config();
    return served;
}

} // namespace

// The query's time starts once the schema is read, which for thousands of tables takes a while the first time.
OpenSource::OpenSource(const Call &call)
    : m_call(call),
      m_served(namedSource(call)),
      m_session(m_served.source()->open(newDeadline())),
      m_catalog(m_served.catalog(*m_session, call.workspace)),
      m_deadline(newDeadline())
{
}

Deadline OpenSource::newDeadline() const
{
    return {std::chrono::milliseconds(timeoutMsFor(config(), m_call.policy.settings)), m_call.cancellation};
}

const VisibleTable &OpenSource::table() const
{
    m_call.trace.touched.tables = {m_call.arguments.text(u"table")};
    return m_catalog->require(m_call.trace.touched.tables.front());
}

ApprovedQuery OpenSource::approve(const QString &sql) const
{
    ApprovedQuery approved = Guard(*m_catalog, config()).check(sql, m_call.trace.touched).value();
    m_call.trace.readData = true;
    return approved;
}

int maxRowsFor(const SourceConfig &source, const Settings &settings)
{
    return source.maxRows.value_or(settings.maxRows);
}

int timeoutMsFor(const SourceConfig &source, const Settings &settings)
{
    return source.timeoutMs.value_or(settings.queryTimeoutMs);
}

const std::vector<Tool> &allTools()
{
    using enum ArgumentType;
    static const ArgumentSpec source{"source", Text, "The source's name. Leave it out if there is only one."};
    static const ArgumentSpec table{"table", Text, "The table's name, as list_tables gives it.", true};
    static const ArgumentSpec limit{"limit", Count, "The most rows to return. The owner's cap still applies."};

    // Some clients drop a server's instructions, so the essentials are here.
    static const std::vector<Tool> tools{
        {"list_tables",
         "List tables",
         "Lists the tables and views that you can read, with their row counts, columns and masked columns, and names "
         "the SQL dialect. Call it first.",
         {source,
          {"pattern", Text,
           "Only names that contain this text, ignoring case. With * or %, the whole name must match."},
          {"offset", Offset, "Tables to skip: the next_offset of the page before."}},
         listTables},
        {"describe_table",
         "Describe a table",
         "Gives a table's columns and types, keys, indexes and foreign keys, and 3 sample rows.",
         {table, source},
         describeTable},
        {"query",
         "Run a read-only query",
         "Runs one read-only SQL statement; joins, subqueries, WITH and window functions work. Rows, bytes and time "
         "are capped, so aggregate in SQL, and check `truncated`. A masked column can be selected bare under its own "
         "name, counted, and tested for NULL, but not aliased, computed on, compared, joined, ordered or grouped "
         "without its table's primary key.",
         {{"sql", Text, "One SELECT statement in the source's dialect.", true},
          {"params", Values, "Values for the ? placeholders, in order."},
          limit,
          source},
         query},
        {"search",
         "Search a table",
         "Finds the rows of one table that have a keyword inside a text column, ignoring case. Masked columns are "
         "never searched.",
         {table,
          {"keyword", Text, "The text to find. No character in it is special.", true},
          {"columns", Names,
           "The columns to search, as a list or separated by commas. By default, all clear text columns."},
          limit,
          source},
         search},
        {"list_sources",
         "List sources",
         "Lists the databases that you can read, with their SQL dialects and caps. Give one's name as `source` to "
         "the other tools.",
         {},
         listSources,
         true},
    };
    return tools;
}

} // namespace bridge::tools
