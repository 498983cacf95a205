#include "guard/gateway/tools/row_buffer.h"
#include "guard/gateway/tools/tool.h"

#include <cmath>

namespace bridge::tools {
namespace {

const char *adviceFor(Cut cut)
{
    switch (cut) {
    case Cut::Rows:
        return "More rows exist. Filter or aggregate.";
    case Cut::Bytes:
        return "Cut at the byte cap. Select less.";
    default:
        return "Long values were shortened.";
    }
}

// The rows come last, so that a reply that a client clips keeps its flags.
QByteArray rowsReply(const Call &call, const OpenSource &source, const QString &sql,
                     const std::vector<Parameter> &parameters = {})
{
    constexpr qsizetype longestFlags = 130; // All that comes between the masked columns and the first row.

    const ApprovedQuery approved = source.approve(sql);
    const ProjectedQuery &projected = approved.projected();
    const qint64 cap = maxRowsFor(source.config(), call.policy.settings);

    JsonWriter reply;
    RowBuffer rows(std::min(cap, call.arguments.number(u"limit").value_or(cap)), [&](const QStringList &labels) {
        reply.beginObject().key("columns").texts(labels).key("masked_columns").beginArray();
        for (size_t index = 0; index < projected.outputs.size(); ++index) {
            if (projected.outputs[index].masked)
                reply.text(labels[qsizetype(index)]);
        }
        if (reply.endArray().size() + longestFlags > call.maxBytes())
            fail(Reason::ReplyTooWide, {QString::number(call.maxBytes())});
        return call.maxBytes() - reply.size() - longestFlags;
    });
    source.session().run(approved, parameters, rows, source.deadline());

    call.trace.rowCount = rows.count();
    call.trace.truncated = rows.cut() != Cut::Nothing;
    reply.key("row_count").integer(rows.count()).key("truncated").boolean(call.trace.truncated);
    if (call.trace.truncated)
        reply.key("note").utf8(adviceFor(rows.cut()));
    const std::chrono::duration<double, std::milli> elapsed = Deadline::Clock::now() - call.start;
    reply.key("elapsed_ms").real(std::round(elapsed.count() * 100) / 100);
    return reply.key("rows").raw(rows.json()).endObject().bytes();
}

std::vector<const VisibleColumn *> searchedColumns(const Call &call, const OpenSource &source,
                                                   const VisibleTable &table)
{
    std::vector<const VisibleColumn *> columns;
    for (const QString &name : call.arguments.names(u"columns")) {
        const QString key = source.catalog().dialect().fold(name);
        const VisibleColumn *column = table.findColumn(key);
        if (!column)
            fail(table.hiddenKeys.contains(key) ? Reason::HiddenColumn : Reason::UnknownColumn, {name});
        if (column->isMasked())
            fail(Reason::MaskedSearched, {table.names.name + u'.' + column->schema->name});
        columns.push_back(column);
    }
    if (!columns.empty())
        return columns;

    for (const VisibleColumn &column : table.columns) {
        if (column.schema && !column.isMasked() && source.source().holdsText(*column.schema))
            columns.push_back(&column);
    }
    if (columns.empty())
        fail(Reason::NothingToSearch, {table.names.name});
    return columns;
}

} // namespace

QByteArray query(const Call &call)
{
    return rowsReply(call, OpenSource(call), call.arguments.text(u"sql"), call.arguments.values(u"params"));
}

QByteArray search(const Call &call)
{
    const OpenSource source(call);
    const VisibleTable &table = source.table();
    const TextSearch wanted = source.source().textSearch(call.arguments.text(u"keyword"));
    // A chain of ORs would be too deep for the engine on a very wide table.
    QString sql = "SELECT * FROM " + table.qualifiedName + " WHERE CASE";
    for (const VisibleColumn *column : searchedColumns(call, source, table))
        sql += " WHEN " + column->quotedName + u' ' + wanted.condition + " THEN 1";
    return rowsReply(call, source, sql + " END = 1", {wanted.pattern});
}

QByteArray previewTable(const Call &call)
{
    const OpenSource source(call);
    return rowsReply(call, source, "SELECT * FROM " + source.table().qualifiedName);
}

} // namespace bridge::tools
