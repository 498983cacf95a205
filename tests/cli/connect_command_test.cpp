#include "mcpserver/connect/client.h"
#include "tests/cli/shell.h"
#include "tests/connect/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

using namespace bridge;
using namespace bridge::test;

class ConnectCommandTest : public QObject {
    Q_OBJECT

private slots:
    void connectsProvesAndRemoves_data()
    {
        QTest::addColumn<QString>("client");
        for (const QString &name : allNames<Client>())
            QTest::newRow(qPrintable(name)) << name;
    }

    void connectsProvesAndRemoves()
    {
        QFETCH(QString, client);
        Shell shell;
        shell.environment().insert("BRIDGEMCP_DATA_DIR", "数据 目录");
        runSql(shell.path("a.db"), "CREATE TABLE t (n INT)");
        shell.say({"source", "add", "one", "--path", "a.db"});
        shell.say({"source", "add", "two", "--path", "a.db"});
        VERIFY_CONTAINS(shell.say({"connect"}), client + " not installed");

        // Only a server on this very data folder offers list_sources.
        VERIFY_CONTAINS(shell.say({"connect", client}), "list_sources");
        VERIFY_CONTAINS(shell.say({"connect"}), client + " connected");
        VERIFY_CONTAINS(shell.say({"connect", client}), "is connected already");
        VERIFY_CONTAINS(shell.say({"connect", "--data-dir", "other"}), client + " starts another command");

        VERIFY_CONTAINS(shell.say({"connect", client, "--remove"}), "Removed BridgeMCP from");
        VERIFY_CONTAINS(shell.say({"connect", client, "--remove"}), "is not connected");
    }

    void printsAbsolutePathsAndWritesNoConfig()
    {
        const Shell shell;
        writeFile(shell.path("我的 env"), "MAX_ROWS=5\n");
        const Outcome outcome =
            shell.run({"connect", "claude-desktop", "--print", "--data-dir", "d", "--env-file", "我的 env"});
        const QDir folder(QDir(shell.path(".")).canonicalPath());
        const auto native = [](const QString &path) { return QDir::toNativeSeparators(path); };
        const QJsonObject entry{{"command", native(QFileInfo(BRIDGEMCP_SERVER_PATH).canonicalFilePath())},
                                {"args", QJsonArray{"--data-dir", native(folder.filePath("d")), "--env-file",
                                                    native(folder.filePath("我的 env"))}}};
        QCOMPARE(outcome.json(), QJsonObject({{"mcpServers", QJsonObject{{"bridgemcp", entry}}}}));
        QVERIFY(!QFile::exists(shell.path("home")));
    }

    void failsOnABrokenConfig()
    {
        const Shell shell;
        writeFile(shell.path("home/.claude.json"), "{\n\"a\": 1,\n}");
        const Outcome outcome = shell.run({"connect", "claude-code"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, ".claude.json has an error on line 3");
        VERIFY_CONTAINS(shell.say({"connect"}), "claude-code unreadable config");
    }

    void failsIfTheWrittenCommandDoes()
    {
        const Shell shell;
        writeFile(shell.path("home/.codex/config.toml"),
                  "[mcp_servers.bridgemcp]\ncommand = 'old'\nenv = { BRIDGEMCP_MAX_ROWS = 'lots' }\n");
        const Outcome outcome = shell.run({"connect", "codex"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "BRIDGEMCP_MAX_ROWS must be a whole number");
    }

    void saysWhatTheClientWillNotInherit()
    {
        Shell shell;
        shell.environment().insert("BRIDGEMCP_MAX_ROWS", "5");
        const Outcome outcome = shell.run({"connect", "cursor"});
        QCOMPARE(outcome.exitCode, 0);
        VERIFY_CONTAINS(outcome.errors, "BRIDGEMCP_MAX_ROWS is set here, but is not passed on");
    }
};

BRIDGE_TEST(ConnectCommandTest)
#include "connect_command_test.moc"
