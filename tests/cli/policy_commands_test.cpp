#include "tests/cli/shell.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace bridge::test;

class PolicyCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Shell> m_shell;

    QString say(const QString &words) const { return m_shell->say(words.split(' ')); }
    QString codeOf(const QString &sql) const { return m_shell->query(sql).value("code").toString("ok"); }
    QJsonObject shop() const { return m_shell->run({"source", "show", "shop", "--json"}).json(); }

private slots:
    void init()
    {
        m_shell.emplace();
        runSql(m_shell->path("商店.db"), "CREATE TABLE people (id INTEGER PRIMARY KEY, city TEXT, phone TEXT);"
                                         "INSERT INTO people VALUES (1, 'Oslo', '17600008944'), (2, 'Rome', NULL);"
                                         "CREATE TABLE pay (amount INT);"
                                         "CREATE VIEW towns AS SELECT city AS town FROM people;"
                                         "CREATE VIEW totals AS SELECT sum(amount) AS total FROM pay;");
    }

    void addShowsWhatTheAiGets()
    {
        const QString report = say("source add shop --kind sqlite --path 商店.db");
        VERIFY_CONTAINS(report, "Visible tables (4): pay people totals towns");
        VERIFY_CONTAINS(report, "(1): people.phone partial its name or its values look sensitive");
        VERIFY_CONTAINS(say("source list"), "shop sqlite 4 of 4 ready");

        const QJsonValue listed = QJsonDocument::fromJson(say("source list --json").toUtf8())[0];
        QCOMPARE(QFileInfo(listed["path"].toString()), QFileInfo(m_shell->path("商店.db")));
        QCOMPARE(listed["tables"][1]["name"], "people");
        QCOMPARE(listed["tables"][1]["is_allowed"], true);
        QCOMPARE(listed["tables"][1]["masked_columns"], QJsonArray{"phone"});
    }

    void addStoresNothingOnFailure()
    {
        const Outcome outcome = m_shell->run({"source", "add", "shop", "--path", "absent.db"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "absent.db was not added");
        VERIFY_CONTAINS(outcome.errors, "missing");
        QCOMPARE(say("source list --json"), "[]");
        QVERIFY(!QFile::exists(m_shell->path("absent.db")));
    }

    void showListsTheMasksOfWhatComesIntoView()
    {
        VERIFY_CONTAINS(say("source add shop --path 商店.db --hidden"), "No table is visible.");
        QCOMPARE(codeOf("SELECT * FROM people"), "table_not_allowed");
        QCOMPARE(say("column set shop pay amount redact"), "pay.amount is redact, but its table is hidden.");
        QCOMPARE(say("table show shop PEOPLE pay"),
                 "pay is visible. people is visible. With that (2): pay.amount redact people.phone partial");
        QCOMPARE(codeOf("SELECT * FROM people"), "ok");
    }

    void hideSaysWhatFollowsAndShowWhatItOverrides()
    {
        say("source add shop --path 商店.db");
        QCOMPARE(say("table hide shop pay"),
                 "pay is hidden. With that (1): totals hidden: it reads the hidden table pay");
        QCOMPARE(codeOf("SELECT * FROM totals"), "table_not_allowed");
        VERIFY_CONTAINS(say("source show shop"),
                        "Hidden tables (2): pay set for this table totals reads the hidden table pay");

        VERIFY_CONTAINS(say("table show shop totals"), "totals is visible, although it reads the hidden table pay.");
        VERIFY_CONTAINS(say("source show shop"), "Shown deliberately");
        QCOMPARE(codeOf("SELECT * FROM totals"), "ok");
        QCOMPARE(codeOf("SELECT * FROM pay"), "table_not_allowed");
    }

    void columnSetSaysWhatFollows()
    {
        say("source add shop --path 商店.db");
        VERIFY_CONTAINS(say("column set shop people city redact"),
                        "people.city is redact. With that (1): towns.town redact: it");
        QCOMPARE(m_shell->query("SELECT town FROM towns").value("rows")[0][0], "****");
        VERIFY_CONTAINS(say("column set shop towns town clear"), "towns.town is clear, although it");
        QCOMPARE(m_shell->query("SELECT town FROM towns").value("rows")[0][0], "Oslo");
    }

    void changesAllTablesOrNone()
    {
        say("source add shop --path 商店.db");
        const Outcome outcome = m_shell->run({"table", "hide", "shop", "pay", "absent"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "no table called absent");
        QCOMPARE(codeOf("SELECT * FROM pay"), "ok");
    }

    void refreshListsWhatAwaitsReview()
    {
        say("source add shop --path 商店.db");
        runSql(m_shell->path("商店.db"), "CREATE TABLE notes (body TEXT); ALTER TABLE people ADD age INT");
        VERIFY_CONTAINS(say("source list"), "2 to review");
        VERIFY_CONTAINS(say("source refresh shop"), "review them (2): notes new or changed table people.age new or");
        say("table hide shop notes");
        QCOMPARE(say("column set shop people age clear"), "people.age is clear.");
        VERIFY_CONTAINS(say("source list"), "4 of 5 ready");
    }

    void setChangesAndTakesBackOptions()
    {
        say("source add shop --path 商店.db");
        const QJsonObject plain = shop();
        say("source set shop --max-rows 1 --allow-recursive --allow-function a --description 好");
        say("source set shop --allow-function b --timeout-ms 9000");
        QCOMPARE(shop().value("allow_function"), QJsonArray({"a", "b"}));
        VERIFY_CONTAINS(say("source show shop"),
                        "Description: 好 Recursion: allowed Also allows: a, b Row cap: 1 Time limit: 9000 ms");
        QCOMPARE(m_shell->query("SELECT id FROM people").value("truncated"), true);

        say("source set shop --unset max-rows --unset allow-recursive --unset allow-function --unset description "
            "--unset timeout-ms");
        QCOMPARE(shop(), plain);
    }

    void followsAMovedFileAndRemoves()
    {
        say("source add shop --path 商店.db");
        QVERIFY(QFile::rename(m_shell->path("商店.db"), m_shell->path("moved.db")));
        VERIFY_CONTAINS(say("source list"), "unavailable");
        QCOMPARE(say("table hide shop towns"), "towns is hidden.");
        say("source set shop --path moved.db --name store");
        VERIFY_CONTAINS(say("source list"), "store sqlite 3 of 4 ready");

        say("source remove store");
        QCOMPARE(say("source list --json"), "[]");
        QVERIFY(QFile::exists(m_shell->path("moved.db")));
        QCOMPARE(m_shell->auditRecords({"--tool", "policy"}).size(), 4);
    }

    void storedTextCannotDriveTheTerminal()
    {
        const QString name = QString("a\x1b[2J\r\nb") + QChar(0x9b) + QChar(0x202e);
        runSql(m_shell->path("商店.db"), QString("CREATE TABLE [%1] (phone TEXT)").arg(name));
        const QList<QStringList> commands{{"source", "add", "shop", "--path", "商店.db", "--description", name},
                                          {"source", "list", "--json"},
                                          {"call", "list_tables"},
                                          {"call", name},
                                          {"table", "hide", "shop", name},
                                          {"source", "remove", name},
                                          {"audit", "list"},
                                          {"audit", "list", "--json"},
                                          {name}};
        for (const QStringList &command : commands) {
            const Outcome outcome = m_shell->run(command);
            const QString shown = outcome.output + outcome.errors;
            VERIFY_CONTAINS(shown, "\\u009b\\u202e");
            for (const QString raw : {"\x1b", "\r\nb", "\nb", "\xc2\x9b"})
                QVERIFY2(!shown.contains(raw), qPrintable(command.join(' ')));
        }
        QCOMPARE(shop().value("description"), name);
    }
};

BRIDGE_TEST(PolicyCommandsTest)
#include "policy_commands_test.moc"
