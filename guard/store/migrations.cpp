#include "guard/store/migrations.h"

#include "guard/core/metadata_mark.h"
#include "guard/core/result.h"
#include "guard/store/store.h"

#include <QFile>

namespace bridge {
namespace {

// A database's format is the number of these that it has run. One that has been released never changes.
std::vector<QStringList> migrations()
{
    return {{
        "CREATE TABLE state (revision INTEGER NOT NULL, paused INTEGER NOT NULL)",
        "INSERT INTO state VALUES (1, 0)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        R"(CREATE TABLE sources (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL UNIQUE COLLATE NOCASE,
            config TEXT NOT NULL))",
        R"(CREATE TABLE source_tables (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
            policy TEXT NOT NULL))",
        "CREATE INDEX source_tables_by_source ON source_tables (source_id)",
        R"(CREATE TABLE budget_use (
            source_id INTEGER NOT NULL,
            minute INTEGER NOT NULL,
            cost INTEGER NOT NULL,
            PRIMARY KEY (source_id, minute)) WITHOUT ROWID)",
        // The arguments come last, so that reading the other columns never pages through a long one.
        R"(CREATE TABLE audit (
            id INTEGER PRIMARY KEY,
            time_ms INTEGER NOT NULL,
            hash TEXT NOT NULL,
            status TEXT NOT NULL,
            origin TEXT NOT NULL,
            tool TEXT NOT NULL,
            source TEXT NOT NULL,
            client TEXT NOT NULL,
            code TEXT NOT NULL,
            reason TEXT NOT NULL,
            row_count INTEGER NOT NULL,
            truncated INTEGER NOT NULL,
            bytes INTEGER NOT NULL,
            duration_us INTEGER NOT NULL,
            reason_details TEXT NOT NULL,
            tables TEXT NOT NULL,
            columns TEXT NOT NULL,
            arguments TEXT NOT NULL))",
        // An answered call writes to neither of these.
        "CREATE INDEX audit_unanswered ON audit (id, status) WHERE status <> 'ok' OR tool = 'policy'",
        R"(CREATE TABLE audit_index (
            id INTEGER PRIMARY KEY,
            hash TEXT NOT NULL,
            labels BLOB,
            label_places BLOB,
            words BLOB,
            word_places BLOB))",
    }};
}

qint64 formatOf(Database &database, qint64 newest)
{
    // One statement, because another process may be creating the database just now.
    Rows header = database.run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                               "FROM pragma_application_id, pragma_user_version");
    header.next();
    if (header.integer(0) != metadataApplicationId) {
        if (header.integer(2) > 0)
            fail(Reason::StoreForeign, {database.path()});
        return 0;
    }
    if (header.integer(1) > newest)
        fail(Reason::StoreTooNew, {database.path()});
    return header.integer(1);
}

// SQLite does not wait for other processes in this one statement.
void startWriteAheadLog(Database &database)
{
    for (int triesLeft = 500;; --triesLeft) {
        const auto started = attempt([&] { database.run("PRAGMA journal_mode = WAL"); });
        if (started)
            return;
        if (triesLeft == 0 || !started.problem().details.value(1).contains("locked"))
            throw Failure(started.problem());
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

} // namespace

void migrate(Store &store)
{
    const std::vector<QStringList> steps = migrations();
    Database &database = store.database();
    if (formatOf(database, std::ssize(steps)) == std::ssize(steps))
        return;

    QFile::setPermissions(store.path(), QFile::ReadOwner | QFile::WriteOwner); // The side files inherit it.
    startWriteAheadLog(database);
    Transaction transaction(store);
    for (auto step = steps.begin() + formatOf(database, std::ssize(steps)); step != steps.end(); ++step) {
        for (const QString &statement : *step)
            database.run(statement);
    }
    database.run("PRAGMA application_id = " + QString::number(metadataApplicationId));
    database.run("PRAGMA user_version = " + QString::number(steps.size()));
    transaction.commit();
}

} // namespace bridge
