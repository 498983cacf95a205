#include "guard/store/policy_store.h"

#include "guard/store/policy_json.h"
#include "guard/store/store.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace bridge::policy_store {
namespace {

QString toText(const QJsonObject &json)
{
    // Qt would drop an unescaped byte order mark from the start of a name when it reads it back.
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact))
        .replace(QChar::ByteOrderMark, "\\ufeff");
}

QJsonObject fromText(const QString &text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

} // namespace

qint64 revision(Database &database)
{
    return database.selectInteger(u"SELECT revision FROM state"_s);
}

void advanceRevision(Transaction &transaction)
{
    transaction.database().run("UPDATE state SET revision = revision + 1");
}

std::vector<SourceConfig> sources(Database &database)
{
    std::vector<SourceConfig> configs;
    for (Rows row = database.run("SELECT id, config FROM sources ORDER BY name"); row.next();)
        configs.emplace_back(policy_json::decodeSource(fromText(row.text(1)))).id = row.integer(0);
    return configs;
}

void saveSource(Transaction &transaction, SourceConfig &source)
{
    Database &database = transaction.database();
    const QString config = toText(policy_json::encode(source));
    if (source.id == 0)
        source.id =
            database.run("INSERT INTO sources (name, config) VALUES (?, ?)", {source.name, config}).insertedId();
    else
        database.run("UPDATE sources SET name = ?, config = ? WHERE id = ?", {source.name, config, source.id});
}

void removeSource(Transaction &transaction, qint64 sourceId)
{
    transaction.database().run("DELETE FROM sources WHERE id = ?", {sourceId});
}

std::vector<TablePolicy> tables(Database &database, qint64 sourceId)
{
    std::vector<TablePolicy> policies;
    Rows row = database.run("SELECT id, policy FROM source_tables WHERE source_id = ? ORDER BY id", {sourceId});
    while (row.next())
        policies.emplace_back(policy_json::decodeTable(fromText(row.text(1)))).id = row.integer(0);
    return policies;
}

void saveTables(Transaction &transaction, qint64 sourceId, const std::vector<TablePolicy> &stored,
                std::vector<TablePolicy> &wanted)
{
    Database &database = transaction.database();
    QHash<qint64, const TablePolicy *> unclaimed;
    for (const TablePolicy &table : stored)
        unclaimed[table.id] = &table;

    for (TablePolicy &table : wanted) {
        const TablePolicy *before = unclaimed.take(table.id);
        if (before && *before == table)
            continue;
        const QString policy = toText(policy_json::encode(table));
        if (before)
            database.run("UPDATE source_tables SET policy = ? WHERE id = ?", {policy, table.id});
        else
            table.id = database.run("INSERT INTO source_tables (source_id, policy) VALUES (?, ?)", {sourceId, policy})
                           .insertedId();
    }
    for (const TablePolicy *gone : std::as_const(unclaimed))
        database.run("DELETE FROM source_tables WHERE id = ?", {gone->id});
}

SettingValues settings(Database &database)
{
    SettingValues values;
    for (Rows row = database.run("SELECT name, value FROM settings"); row.next();) {
        if (const auto setting = fromName<Setting>(row.text(0)))
            values[*setting] = {row.text(1), SettingOrigin::Stored};
    }
    return values;
}

void saveSetting(Transaction &transaction, Setting setting, const QString &value)
{
    transaction.database().run(
        "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
        {nameOf(setting), value});
}

bool isPaused(Database &database)
{
    return database.selectInteger("SELECT paused FROM state") != 0;
}

void savePaused(Transaction &transaction, bool paused)
{
    transaction.database().run("UPDATE state SET paused = ?", {int(paused)});
}

} // namespace bridge::policy_store
