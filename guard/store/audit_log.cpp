#include "guard/store/audit_log.h"

#include "guard/core/json_values.h"
#include "guard/core/json_writer.h"
#include "guard/store/audit_search.h"
#include "guard/store/store.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace bridge::audit_log {
namespace {

// The hash covers all that come before it, in this order.
const QString storedColumns = u"id, time_ms, status, origin, tool, source, client, code, reason, row_count, truncated, "
                              "bytes, duration_us, reason_details, tables, columns, arguments, hash"_s;
namespace column {
enum {
    Id,
    Time,
    Status,
    Origin,
    Tool,
    Source,
    Client,
    Code,
    Reason,
    RowCount,
    Truncated,
    Bytes,
    Duration,
    Details,
    Tables,
    Columns,
    Arguments,
    Hash
};
}

// SQLite does not give these back as they went in, which would break the chain.
bool isAlteredInStorage(QChar character)
{
    return character.isNull() || character == QChar::ByteOrderMark || character.unicode() >= 0xFFFE;
}

QString storable(const QString &text)
{
    QString valid = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    if (std::ranges::none_of(std::as_const(valid), isAlteredInStorage))
        return valid;
    QString escaped;
    for (const QChar character : std::as_const(valid))
        escaped += isAlteredInStorage(character) ? QString::asprintf("\\u%04x", character.unicode()) : character;
    return escaped;
}

QString encodeList(const QStringList &list)
{
    return list.isEmpty() ? u"[]"_s : storable(QString::fromUtf8(JsonWriter().texts(list).view()));
}

QStringList decodeList(const QString &json)
{
    return toStrings(QJsonDocument::fromJson(json.toUtf8()).array());
}

// SHA-256 of the previous hash, and then each field as its length in bytes, a colon and its UTF-8 text.
template <typename FieldText>
QString chainHash(const QString &previousHash, FieldText fieldText)
{
    QByteArray input = previousHash.toLatin1();
    input.reserve(512);
    for (int field = 0; field < column::Hash; ++field) {
        const QByteArray text = fieldText(field).toUtf8();
        input.append(QByteArray::number(text.size())).append(':').append(text);
    }
    return QString::fromLatin1(QCryptographicHash::hash(input, QCryptographicHash::Sha256).toHex());
}

AuditRecord readRecord(const Rows &row)
{
    AuditRecord record{.id = row.integer(column::Id),
                       .timeMs = row.integer(column::Time),
                       .tool = row.text(column::Tool),
                       .arguments = row.text(column::Arguments),
                       .source = row.text(column::Source),
                       .tables = decodeList(row.text(column::Tables)),
                       .columns = decodeList(row.text(column::Columns)),
                       .rowCount = row.integer(column::RowCount),
                       .truncated = row.integer(column::Truncated) != 0,
                       .bytes = row.integer(column::Bytes),
                       .durationUs = row.integer(column::Duration),
                       .origin = fromName<Origin>(row.text(column::Origin)).value_or(Origin::Mcp),
                       .client = row.text(column::Client),
                       .hash = row.text(column::Hash)};
    if (const auto reason = reasonFromKey(row.text(column::Reason)))
        record.problem = Problem{*reason, decodeList(row.text(column::Details))};
    return record;
}

} // namespace

void append(Transaction &transaction, AuditRecord &record)
{
    Database &database = transaction.database();
    QString previousHash;
    record.id = 1;
    record.timeMs = QDateTime::currentMSecsSinceEpoch();
    if (Rows head = database.run(u"SELECT id, time_ms, hash FROM audit ORDER BY id DESC LIMIT 1"_s); head.next()) {
        record.id = head.integer(0) + 1;
        record.timeMs = std::max(record.timeMs, head.integer(1));
        previousHash = head.text(2);
    }

    const std::optional<Problem> &problem = record.problem;
    QVariantList fields{record.id,
                        record.timeMs,
                        nameOf(record.status()),
                        nameOf(record.origin),
                        storable(record.tool),
                        storable(record.source),
                        storable(record.client),
                        problem ? nameOf(problem->code()) : QString(),
                        problem ? reasonKey(problem->reason) : QString(),
                        record.rowCount,
                        int(record.truncated),
                        record.bytes,
                        record.durationUs,
                        encodeList(problem ? problem->details : QStringList()),
                        encodeList(record.tables),
                        encodeList(record.columns),
                        storable(record.arguments),
                        {}};
    record.hash = chainHash(previousHash, [&](int field) { return fields.at(field).toString(); });
    fields[column::Hash] = record.hash;

    static const QString insert =
        "INSERT INTO audit (" + storedColumns + ") VALUES (?" + u", ?"_s.repeated(column::Hash) + u')';
    database.run(insert, fields);
}

std::vector<AuditRecord> newestFirst(Database &database, const AuditFilter &filter)
{
    std::vector<AuditRecord> records;
    visit(database, filter, [&records](AuditRecord record) { records.push_back(std::move(record)); }, {});
    return records;
}

void visit(Database &database, const AuditFilter &filter, const AuditVisitor &visitor, const Cancellation &cancellation)
{
    audit_search::find(
        database, filter, storedColumns, [&](const Rows &row) { visitor(readRecord(row)); }, cancellation);
}

ChainCheck verify(Database &database, const Cancellation &cancellation)
{
    ChainCheck check;
    for (Rows row = database.run("SELECT " + storedColumns + " FROM audit ORDER BY id"); row.next();) {
        if (cancellation.isCancelled())
            fail(Reason::Cancelled);
        const QString hash = chainHash(check.head, [&](int field) { return row.text(field); });
        if (row.integer(column::Id) != check.intactRecords + 1 || hash != row.text(column::Hash)) {
            check.firstBroken = check.intactRecords + 1;
            break;
        }
        check.head = hash;
        ++check.intactRecords;
    }
    return check;
}

std::vector<CallCounts> hourlyCounts(Database &database)
{
    constexpr qint64 hours = 24;
    constexpr qint64 hourMs = 3'600'000;
    const qint64 start = QDateTime::currentMSecsSinceEpoch() - hours * hourMs;
    std::vector<CallCounts> counts(hours);
    qint64 end = audit_search::newestId(database) + 1;
    for (qint64 hour = hours - 1; hour >= 0; --hour) {
        // Ids have no gaps, so only the records that are not answered calls need counting.
        const qint64 first = std::min(audit_search::firstIdSince(database, start + hour * hourMs), end);
        Rows row = database.run(u"SELECT sum(status = 'ok'), sum(status = 'rejected'), sum(status = 'error') "
                                "FROM audit INDEXED BY audit_unanswered "
                                "WHERE (status <> 'ok' OR tool = 'policy') AND id >= ? AND id < ?"_s,
                                {first, end});
        row.next();
        counts[size_t(hour)] = {end - first - row.integer(0), row.integer(1), row.integer(2)};
        end = first;
    }
    return counts;
}

} // namespace bridge::audit_log
