#include "tests/cli/shell.h"
#include "tests/connect/files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace bridge::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    static QJsonObject setting(const Shell &shell, const QString &name, const QStringList &options = {})
    {
        return shell.run(options + QStringList{"settings", "list", "--json"}).json().value(name).toObject();
    }

private slots:
    void helpsAtEachLevelAndCreatesNothing()
    {
        const Shell shell;
        QCOMPARE(shell.say({"--version"}), "bridgemcp-server " BRIDGEMCP_VERSION);
        const QString overview = shell.run({"--help"}).output;
        QCOMPARE(shell.run({"-h"}).output, overview);
        QCOMPARE(shell.run({"help"}).output, overview);
        VERIFY_CONTAINS(shell.say({"source", "--help"}), "refresh Read a source's schema again.");
        VERIFY_CONTAINS(shell.say({"help", "source", "add"}), "--allow-function NAME");

        int commands = 0;
        const QRegularExpression listed("^  ([a-z]+( [a-z]+)?)  ", QRegularExpression::MultilineOption);
        for (const auto &match : listed.globalMatch(overview)) {
            const QString help = shell.run(match.captured(1).split(' ') << "--help").output;
            VERIFY_CONTAINS(help, "Usage: bridgemcp-server " + match.captured(1));
            for (const QString &line : (help + overview).split('\n'))
                QVERIFY2(line.size() <= 80, qPrintable(line));
            ++commands;
        }
        QCOMPARE(commands, 19);
        QVERIFY(QDir(shell.path(".")).isEmpty());
    }

    void refusesBadUsage_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("sorce list") << "Unknown command \"sorce\". Choose from: demo, connect, source,";
        QTest::newRow("source lst") << "See \"bridgemcp-server source --help\"";
        QTest::newRow("table") << "\"table\" needs one of: show, hide.";
        QTest::newRow("--verbose") << "Unknown option --verbose.";
        QTest::newRow("source list --jsn") << "Unknown option --jsn.";
        QTest::newRow("pause --json") << "Unknown option --json.";
        QTest::newRow("pause now") << "\"now\" is one argument too many.";
        QTest::newRow("table hide shop") << "TABLE is missing.";
        QTest::newRow("source add shop") << "--path FILE is required.";
        QTest::newRow("source add shop --path") << "Missing value after '--path'.";
        QTest::newRow("source add shop --path a --description --hidden") << "Missing value after '--description'.";
        QTest::newRow("source add shop --path a --hidden=no") << "Unexpected value after '--hidden'.";
        QTest::newRow("source add shop --path a --path b") << "--path is given more than once.";
        QTest::newRow("source add shop --path a --kind oracle") << "--kind cannot be \"oracle\". Choose from: sqlite";
        QTest::newRow("source add shop --path a --max-rows 0") << "--max-rows must be a whole number from 1 to";
        QTest::newRow("source set shop") << "Give at least one option";
        QTest::newRow("source set shop --unset path") << "--unset cannot be \"path\"";
        QTest::newRow("column set shop t c secret") << "Choose from: clear, partial, redact";
        QTest::newRow("audit list --limit many") << "--limit must be a whole number";
        QTest::newRow("settings set MAX_ROWS -1") << "put -- before it";
        QTest::newRow("connect claude") << "Choose from: claude-desktop, claude-code, cursor, vscode, codex.";
        QTest::newRow("connect codex --print --remove") << "not both";
        QTest::newRow("--data-dir= pause") << "--data-dir cannot be empty.";
    }

    void refusesBadUsage()
    {
        QFETCH(QString, message);
        const Shell shell;
        const Outcome outcome = shell.run(QString(QTest::currentDataTag()).split(' '));
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(outcome.exitCode, 2);
        QCOMPARE(outcome.output, "");
        QVERIFY(QDir(shell.path(".")).isEmpty());
    }

    void takesGlobalOptionsAnywhere()
    {
        const Shell shell;
        shell.say({"--data-dir", "source", "settings", "set", "MAX_ROWS", "7"});
        VERIFY_CONTAINS(shell.say({"settings", "--data-dir=source", "list"}), "MAX_ROWS 7 stored");
        VERIFY_CONTAINS(shell.say({"settings", "list", "--data-dir", "source"}), "MAX_ROWS 7 stored");
        VERIFY_CONTAINS(shell.say({"settings", "list"}), "MAX_ROWS 200 default");
    }

    void showsWhereASettingComesFrom()
    {
        Shell shell;
        shell.environment().insert("MAX_ROWS", "1");
        writeFile(shell.path("env"), "MAX_ROWS=8\n");
        QCOMPARE(shell.run({"settings", "set", "MAX_ROWS", "7"}).errors, "");
        QCOMPARE(setting(shell, "MAX_ROWS"), QJsonObject({{"value", "7"}, {"origin", "stored"}}));
        QCOMPARE(setting(shell, "MAX_ROWS", {"--env-file", "env"}),
                 QJsonObject({{"value", "8"}, {"origin", "env-file"}}));
        shell.environment().insert("BRIDGEMCP_MAX_ROWS", "9");
        VERIFY_CONTAINS(shell.run({"settings", "set", "MAX_ROWS", "6"}).errors,
                        "environment overrides it here with \"9\"");
    }

    void refusesABadSetting()
    {
        const Shell shell;
        const Outcome outcome = shell.run({"settings", "set", "MAX_ROWS", "lots"});
        QCOMPARE(outcome.exitCode, 1);
        VERIFY_CONTAINS(outcome.errors, "MAX_ROWS must be a whole number");
        VERIFY_CONTAINS(shell.run({"settings", "set", "MAX_ROW", "1"}).errors, "no setting called MAX_ROW.");
        QCOMPARE(setting(shell, "MAX_ROWS").value("origin"), "default");
    }

    void exampleEnvFileHoldsEveryDefault()
    {
        const Shell shell;
        const QRegularExpression disabled("^#(?=[A-Z])", QRegularExpression::MultilineOption);
        writeFile(shell.path("env"), QString(readFile(BRIDGEMCP_EXAMPLE_ENV_PATH)).remove(disabled).toUtf8());
        const QString defaults = shell.say({"settings", "list"});
        VERIFY_CONTAINS(defaults, " default ");
        QCOMPARE(shell.say({"settings", "list", "--env-file", "env"}),
                 QString(defaults).replace(" default ", " env-file "));
    }

    void speaksMcpWithoutACommand()
    {
        const Outcome outcome = Shell().run({}, R"({"jsonrpc":"2.0","id":7,"method":"initialize","params":)"
                                                R"({"protocolVersion":"2025-06-18","capabilities":{}}})"
                                                "\n");
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.json().value("result")["protocolVersion"], "2025-06-18");
        QCOMPARE(outcome.errors, "");
    }
};

BRIDGE_TEST(CommandLineTest)
#include "command_line_test.moc"
