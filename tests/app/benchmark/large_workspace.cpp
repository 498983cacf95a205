#include "tests/app/benchmark/large_workspace.h"

#include "tests/support/audit_fixtures.h"

#include <QRandomGenerator>

namespace bridge::benchmark {
namespace {

constexpr int tableCount = 2'000;
constexpr int recordCount = 1'000'000;
constexpr int recordsInTransaction = 10'000;

QString schemaScript()
{
    QString script = "BEGIN;";
    for (int table = 0; table < tableCount; ++table) {
        script += QString("CREATE TABLE ledger_%1 (id INTEGER PRIMARY KEY, name TEXT, email TEXT, region TEXT, "
                          "channel TEXT, status TEXT, amount REAL, quantity INTEGER, created_at TEXT, note TEXT);"
                          "INSERT INTO ledger_%1 VALUES (1, 'Ann', 'ann@example.com', 'north', 'web', 'paid', 9.5, 2, "
                          "'2024-01-01', NULL);")
                      .arg(table);
    }
    return script + "COMMIT";
}

// Nearly every record has words of its own, which is the hard case for the index.
AuditRecord variedRecord(QRandomGenerator &random)
{
    const QString table = "ledger_" + QString::number(random.bounded(tableCount));
    const QString key = QString::number(random.bounded(10'000'000));
    const QString token = QString::number(random.generate64(), 36);
    const int kind = random.bounded(100);
    AuditRecord record;
    if (kind < 8) {
        record = test::queryRecord(QString("SELECT email FROM %1 WHERE email LIKE '%2@%'").arg(table, token),
                                   Problem{Reason::MaskedCompared, {table + ".email"}});
    } else if (kind < 10) {
        record =
            test::queryRecord(QString("SELECT %1 FROM %2").arg(token, table), Problem{Reason::UnknownColumn, {token}});
    } else if (kind < 50) {
        record = test::queryRecord(QString("SELECT id, name, amount FROM %1 WHERE id = %2").arg(table, key));
    } else {
        record = test::queryRecord(
            QString("SELECT region, channel, count(*) AS orders, round(sum(amount), 2) AS revenue\nFROM %1\n"
                    "WHERE id > %2 AND note <> '%3'\nGROUP BY region, channel ORDER BY revenue DESC")
                .arg(table, key, token));
    }
    record.source = "large";
    record.origin = kind % 4 == 0 ? Origin::Http : Origin::Mcp;
    record.tables = {table};
    record.columns = {table + ".id", table + ".amount", table + (kind < 50 ? ".name" : ".region")};
    record.rowCount = record.problem ? 0 : random.bounded(200);
    record.bytes = 100 + 60 * record.rowCount;
    record.durationUs = random.bounded(20'000);
    return record;
}

} // namespace

void fillLargeWorkspace(test::Sandbox &sandbox)
{
    sandbox.addSource("large", schemaScript());
    sandbox.query("SELECT '" + rareWord + "'");
    QRandomGenerator random(1);
    for (int done = 0; done < recordCount; done += recordsInTransaction)
        test::appendRecords(sandbox.workspace(), recordsInTransaction, [&](int) { return variedRecord(random); });
}

} // namespace bridge::benchmark
