#include "tests/guard/expectations.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace bridge::test {

// Questions as a model would write them, on a real database.
class ChinookTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_path = publicData("chinook/Chinook_Sqlite.sqlite");
        if (m_path.isEmpty())
            QSKIP("BRIDGEMCP_TEST_DATA is not set");
        std::vector<TableChange> unmask;
        for (const TableOverview &table :
             m_open.owner().addSource({.name = "chinook", .path = m_path}).value().tables) {
            for (size_t index = 0; index < table.exposure.columns.size(); ++index) {
                const QString &column = table.policy.schema.columns[index].name;
                if (table.exposure.columns[index].mode == ColumnMode::Clear)
                    continue;
                m_maskedByDefault += table.policy.schema.name + '.' + column;
                unmask.push_back({.table = table.policy.schema.name, .columns = {{column, ColumnMode::Clear}}});
            }
        }
        QVERIFY(m_open.owner().changePolicy("chinook", unmask));
        QVERIFY(m_masked.owner().addSource({.name = "chinook", .path = m_path}));
        m_open.set(Setting::QueryTimeoutMs, 60'000);
        m_masked.set(Setting::QueryTimeoutMs, 60'000);
    }

    void exactlyTheContactColumnsStartMasked()
    {
        QCOMPARE(m_maskedByDefault.join(' '),
                 "Customer.Phone Customer.Fax Customer.Email Employee.Phone Employee.Fax Employee.Email");
        QCOMPARE(outcome(m_masked.query("SELECT Phone, Email FROM Customer WHERE CustomerId = 1")),
                 R"([["+55****5555","l***@embraer.com.br"]])");
    }

    void answersAsSqliteDoes_data()
    {
        QTest::addColumn<QString>("sql");
        QFile file(QFINDTESTDATA("chinook_questions.sql"));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        for (const QString &sql : QString::fromUtf8(file.readAll()).split("\n\n"))
            QTest::newRow(qUtf8Printable(sql.section('\n', 0, 0))) << sql;
    }

    // None of them reads a masked column, so the default masks must not change an answer either.
    void answersAsSqliteDoes()
    {
        QFETCH(QString, sql);
        const DirectSqlite::Answer expected = DirectSqlite(m_path).run(sql, 200);
        QCOMPARE(expected.error, "");
        QVERIFY(!expected.rows.isEmpty());
        for (Sandbox *sandbox : {&m_open, &m_masked}) {
            const QJsonObject reply = sandbox->query(sql);
            QCOMPARE(outcome(reply), compact(expected.rows));
            QCOMPARE(reply["columns"].toArray(), expected.labels);
        }
    }

private:
    QString m_path;
    QStringList m_maskedByDefault;
    Sandbox m_open;
    Sandbox m_masked;
};

BRIDGE_TEST(ChinookTest)

} // namespace bridge::test

#include "chinook_test.moc"
