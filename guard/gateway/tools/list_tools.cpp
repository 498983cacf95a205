#include "guard/core/json_writer.h"
#include "guard/gateway/tools/table_summary.h"
#include "guard/gateway/tools/tool.h"

using namespace std::chrono_literals;

namespace bridge::tools {
namespace {

// Without a wildcard, the pattern is a part of the name.
bool matchesPattern(QStringView name, const QStringList &parts)
{
    if (parts.size() == 1)
        return name.contains(parts.front(), Qt::CaseInsensitive);
    if (!name.startsWith(parts.front(), Qt::CaseInsensitive))
        return false;
    name = name.sliced(parts.front().size());
    for (qsizetype index = 1; index < parts.size() - 1; ++index) {
        const qsizetype at = name.indexOf(parts[index], 0, Qt::CaseInsensitive);
        if (at < 0)
            return false;
        name = name.sliced(at + parts[index].size());
    }
    return name.endsWith(parts.back(), Qt::CaseInsensitive);
}

enum class Detail { WithColumns, WithoutColumns };

struct Page {
    QByteArray entries;
    size_t count = 0;
};

Page writePage(std::span<const VisibleTable *const> tables, Detail detail, qsizetype room, const OpenSource &source,
               const Deadline &counting)
{
    Page page;
    JsonWriter entry;
    for (const VisibleTable *table : tables) {
        entry.clear();
        entry.beginObject();
        writeSummary(entry, *table, source.session().countRows(*table, counting));
        if (detail == Detail::WithColumns)
            writeColumnNames(entry, *table);
        writeMaskedColumns(entry, *table);
        if (page.entries.size() + entry.endObject().size() + 1 > room)
            break;
        if (page.count++ > 0)
            page.entries += ',';
        page.entries.append(entry.view());
    }
    return page;
}

} // namespace

QByteArray listTables(const Call &call)
{
    constexpr qsizetype longestNotes = 260;

    const OpenSource source(call);
    const QStringList pattern = call.arguments.text(u"pattern").replace(u'%', u'*').split(u'*');
    std::vector<const VisibleTable *> matching;
    for (const VisibleTable &table : source.catalog().tables()) {
        if (matchesPattern(table.names.name, pattern))
            matching.push_back(&table);
    }
    const size_t offset = std::min(size_t(call.arguments.number(u"offset").value_or(0)), matching.size());
    const auto wanted = std::span(matching).subspan(offset);

    JsonWriter reply;
    reply.beginObject().key("source").text(source.config().name).key("dialect").text(source.catalog().dialect().name);
    if (!source.config().description.isEmpty())
        reply.key("description").text(source.config().description.left(call.maxBytes() / 24));
    reply.key("table_count").integer(std::ssize(matching));

    const qsizetype room = call.maxBytes() - reply.size() - longestNotes;
    const Deadline counting = source.deadline().within(500ms);
    Page page = writePage(wanted, Detail::WithColumns, room, source, counting);
    call.trace.truncated = page.count < wanted.size();
    reply.key("truncated").boolean(call.trace.truncated);
    if (call.trace.truncated) {
        page = writePage(wanted, Detail::WithoutColumns, room, source, counting);
        if (page.count == 0)
            fail(Reason::ReplyTooWide, {QString::number(call.maxBytes())});
        QByteArray note = "Columns are left out to fit the byte cap: call describe_table, or give a pattern.";
        if (page.count < wanted.size()) {
            note += " For more tables, call again with next_offset as offset.";
            reply.key("next_offset").integer(qint64(offset) + qint64(page.count));
        }
        reply.key("note").utf8(note);
    }
    if (source.deadline().isCancelled())
        throw Failure(source.deadline().problem());
    call.trace.rowCount = qint64(page.count);
    return reply.key("tables").raw('[' + page.entries + ']').endObject().bytes();
}

QByteArray listSources(const Call &call)
{
    const Settings &settings = call.policy.settings;
    JsonWriter reply;
    JsonWriter entry;
    QByteArrayList entries;
    qsizetype room = call.maxBytes() - 40;
    for (const auto &served : call.policy.sources) {
        const SourceConfig &source = served->config();
        entry.clear();
        entry.beginObject().key("name").text(source.name).key("kind").text(nameOf(source.kind));
        entry.key("dialect").text(dialectOf(source.kind).name);
        entry.key("description").text(source.description.left(call.maxBytes() / 24));
        entry.key("permissions").texts({"select"}).key("caps").beginObject();
        entry.key("max_rows").integer(maxRowsFor(source, settings));
        entry.key("max_result_bytes").integer(settings.maxResultBytes);
        entry.key("timeout_ms").integer(timeoutMsFor(source, settings));
        entry.key("rows_per_hour").integer(settings.rowsPerHour).endObject().endObject();
        room -= entry.size() + 1;
        if (room >= 0)
            entries += entry.bytes();
    }
    call.trace.rowCount = entries.size();
    call.trace.truncated = room < 0;
    reply.beginObject().key("truncated").boolean(call.trace.truncated);
    return reply.key("sources").raw('[' + entries.join(',') + ']').endObject().bytes();
}

} // namespace bridge::tools
