#include "guard/gateway/tools/row_buffer.h"
#include "guard/gateway/tools/table_summary.h"
#include "guard/gateway/tools/tool.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace bridge::tools {
namespace {

// Whatever names a hidden column or table is left out whole.
class Description {
public:
    Description(const Catalog &catalog, const VisibleTable &table) : m_catalog(catalog), m_table(table) {}

    void writeColumns(JsonWriter &json, qsizetype room, bool detailed) const
    {
        json.key("columns").beginArray();
        JsonWriter entry;
        for (const VisibleColumn &column : m_table.columns) {
            if (!column.schema)
                continue;
            entry.clear();
            entry.beginObject().key("name").text(column.schema->name).key("type").text(column.schema->type);
            entry.key("masked").boolean(column.isMasked());
            if (detailed) {
                entry.key("nullable").boolean(column.schema->nullable || column.opaque);
                if (column.isMasked())
                    entry.key("mask").text(nameOf(column.mode));
                else if (!column.schema->defaultValue.isEmpty())
                    entry.key("default").text(column.schema->defaultValue);
            }
            if (!detailed && json.size() + entry.size() + 3 > room)
                break;
            json.raw(entry.endObject().view());
        }
        json.endArray();
    }

    void writeKeys(JsonWriter &json) const
    {
        const QStringList &primaryKey = m_table.schema->primaryKey;
        json.key("primary_key").texts(hasColumns(&m_table, primaryKey) ? primaryKey : QStringList());

        json.key("indexes").beginArray();
        for (const IndexSchema *index : m_table.visibleIndexes()) {
            json.beginObject().key("name").text(index->name).key("columns").texts(index->columns);
            json.key("unique").boolean(index->unique).endObject();
        }
        json.endArray();

        json.key("foreign_keys").beginArray();
        for (const ForeignKeySchema &key : m_table.schema->foreignKeys) {
            const VisibleTable *parent = m_catalog.find(m_catalog.dialect().fold(key.parentTable));
            if (!hasColumns(&m_table, key.columns) || !hasColumns(parent, key.parentColumns))
                continue;
            json.beginObject().key("columns").texts(key.columns).key("references_table").text(parent->names.name);
            json.key("references_columns").texts(key.parentColumns).endObject();
        }
        json.endArray();
    }

private:
    bool hasColumns(const VisibleTable *table, const QStringList &names) const
    {
        return table && std::ranges::all_of(names, [&](const QString &name) {
                   return table->findColumn(m_catalog.dialect().fold(name)) != nullptr;
               });
    }

    const Catalog &m_catalog;
    const VisibleTable &m_table;
};

// A slow or failing view is still worth describing.
void writeSamples(JsonWriter &reply, const Call &call, const OpenSource &source, const VisibleTable &table,
                  qsizetype room)
{
    const qint64 wanted = std::min(3, maxRowsFor(source.config(), call.policy.settings));
    RowBuffer rows(wanted, [&](const QStringList &) { return room; });
    const ApprovedQuery approved = source.approve("SELECT * FROM " + table.qualifiedName);
    const auto sampled = attempt([&] { source.session().run(approved, {}, rows, source.deadline().within(1s)); });
    if (!sampled && sampled.problem().code() != Code::Timeout && sampled.problem().code() != Code::SqlError)
        throw Failure(sampled.problem());

    call.trace.rowCount = rows.count();
    call.trace.truncated = !sampled || rows.cut() > Cut::Rows;
    reply.key("truncated").boolean(call.trace.truncated);
    if (call.trace.truncated)
        reply.key("note").utf8("The sample rows are incomplete: they were too slow, too large, or failed.");
    reply.key("sample_rows").raw(rows.json());
}

} // namespace

QByteArray describeTable(const Call &call)
{
    constexpr qsizetype longestEnding = 150;

    const OpenSource source(call);
    const VisibleTable &table = source.table();
    const std::optional<RowCount> count = source.session().countRows(table, source.deadline());
    const Description description(source.catalog(), table);
    const qsizetype room = call.maxBytes() - longestEnding;

    JsonWriter reply;
    reply.beginObject();
    writeSummary(reply, table, count);
    description.writeColumns(reply, room, true);
    writeMaskedColumns(reply, table);
    description.writeKeys(reply);
    if (reply.size() <= room) {
        writeSamples(reply, call, source, table, room - reply.size());
        return reply.endObject().bytes();
    }

    reply.clear();
    reply.beginObject();
    writeSummary(reply, table, count);
    description.writeColumns(reply, room, false);
    if (reply.size() > room)
        fail(Reason::ReplyTooWide, {QString::number(call.maxBytes())});
    call.trace.truncated = true;
    reply.key("truncated").boolean(true);
    reply.key("note").utf8("Keys, samples and perhaps the last columns are left out to fit the byte cap.");
    return reply.key("sample_rows").raw("[]").endObject().bytes();
}

} // namespace bridge::tools
