#include "mcpserver/connect/connector.h"
#include "tests/connect/files.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace bridge;
using namespace bridge::test;

class ConnectorTest : public QObject {
    Q_OBJECT

    const ServerCommand m_command{"/opt/桥 接/bridgemcp-server", {"--data-dir", "/数据 目录"}};
    std::optional<QTemporaryDir> m_folder;
    Machine m_machine;

    Connector connector() const { return Connector(m_command, m_machine); }
    QString inHome(const QString &path) const { return m_machine.home + '/' + path; }
    QString configOf(Client client) const { return connector().status(client).configPaths.first(); }
    ConnectionState stateOf(Client client) const { return connector().status(client).state; }

    static QByteArray populated(Client client)
    {
        return client == Client::Codex ? "# mine\n[mcp_servers.other]\ncommand = \"other\"\n"
                                       : R"({"mcpServers": {"other": {"command": "other"}}, "a": 1.0})";
    }

    static QStringList filesBeside(const QString &path)
    {
        return QFileInfo(path).dir().entryList(QDir::Files | QDir::Hidden);
    }

    static void addClients()
    {
        QTest::addColumn<Client>("client");
        for (const Client client : allClients)
            QTest::newRow(qPrintable(nameOf(client))) << client;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_machine = {Platform::Linux, m_folder->filePath("张 三"), {}};
    }

    void findsTheConfig_data()
    {
        QTest::addColumn<Platform>("platform");
        QTest::addColumn<Client>("client");
        QTest::addColumn<QString>("variable"); // Set to the folder "elsewhere".
        QTest::addColumn<QString>("trace");
        QTest::addColumn<QString>("path");
        const auto row = [](Platform platform, Client client, const char *variable, const char *trace,
                            const QString &path) {
            QTest::addRow("%s %s", variable, trace) << platform << client << variable << trace << path;
        };
        const auto desktop = [&](Platform platform, const char *variable, const char *folder) {
            row(platform, Client::ClaudeDesktop, variable, folder, QString(folder) + "/claude_desktop_config.json");
        };
        desktop(Platform::Linux, "APPDATA", ".config/Claude");
        desktop(Platform::Linux, "XDG_CONFIG_HOME", "elsewhere/Claude");
        desktop(Platform::MacOs, "XDG_CONFIG_HOME", "Library/Application Support/Claude");
        desktop(Platform::Windows, "NONE", "AppData/Roaming/Claude");
        desktop(Platform::Windows, "APPDATA", "elsewhere/Claude");
        row(Platform::Windows, Client::ClaudeDesktop, "LOCALAPPDATA", "elsewhere/Packages/Claude_x",
            "elsewhere/Packages/Claude_x/LocalCache/Roaming/Claude/claude_desktop_config.json");
        row(Platform::MacOs, Client::ClaudeCode, "NONE", ".claude", ".claude.json");
        row(Platform::Linux, Client::ClaudeCode, "CLAUDE_CONFIG_DIR", "elsewhere", "elsewhere/.claude.json");
        row(Platform::Windows, Client::Cursor, "NONE", ".cursor", ".cursor/mcp.json");
        row(Platform::MacOs, Client::VsCode, "NONE", "Library/Application Support/Code", ".copilot/mcp-config.json");
        row(Platform::Windows, Client::VsCode, "NONE", "AppData/Roaming/Code", ".copilot/mcp-config.json");
        row(Platform::Linux, Client::VsCode, "COPILOT_HOME", ".config/Code", "elsewhere/mcp-config.json");
        row(Platform::Linux, Client::Codex, "NONE", ".codex", ".codex/config.toml");
        row(Platform::Windows, Client::Codex, "CODEX_HOME", "elsewhere", "elsewhere/config.toml");
    }

    void findsTheConfig()
    {
        QFETCH(Platform, platform);
        QFETCH(Client, client);
        QFETCH(QString, variable);
        QFETCH(QString, trace);
        QFETCH(QString, path);
        m_machine.platform = platform;
        m_machine.environment.insert(variable, inHome("elsewhere"));
        QCOMPARE(stateOf(client), ConnectionState::NotInstalled);
        QVERIFY(QDir().mkpath(inHome(trace)));
        QCOMPARE(stateOf(client), ConnectionState::NotConnected);
        QCOMPARE(connector().connect(client).value().size(), size_t(1));
        QCOMPARE(readFile(inHome(path)), connector().snippet(client).toUtf8());
    }

    void editsEachMsixConfigOrNone()
    {
        m_machine.platform = Platform::Windows;
        const Client client = Client::ClaudeDesktop;
        const QString plain = inHome("AppData/Roaming/Claude/claude_desktop_config.json");
        const QString packaged =
            inHome("AppData/Local/Packages/Claude_x/LocalCache/Roaming/Claude/claude_desktop_config.json");
        QVERIFY(QDir().mkpath(QFileInfo(packaged).path()));
        writeFile(plain, "{");
        // A new file in the package would shadow the servers of the plain one.
        QCOMPARE(connector().status(client).configPaths, QStringList{plain});

        writeFile(packaged, populated(client));
        QVERIFY(!connector().connect(client));
        QCOMPARE(readFile(packaged), populated(client));

        writeFile(plain, connector().snippet(client).toUtf8());
        QCOMPARE(stateOf(client), ConnectionState::NotConnected);
        QCOMPARE(connector().connect(client).value().at(0).path, packaged);
        QCOMPARE(stateOf(client), ConnectionState::Connected);
        QCOMPARE(connector().disconnect(client).value().size(), size_t(2));
    }

    void createsAMissingConfig_data() { addClients(); }
    void createsAMissingConfig()
    {
        QFETCH(Client, client);
        QVERIFY(connector().disconnect(client).value().empty());
        QVERIFY(!QFileInfo::exists(m_machine.home));
        QCOMPARE(connector().connect(client).value().at(0).backupPath, QString());
        QCOMPARE(stateOf(client), ConnectionState::Connected);
        QCOMPARE(filesBeside(configOf(client)).size(), 1);
        QVERIFY(readFile(configOf(client)).contains("\"/opt/桥 接/bridgemcp-server\""));
    }

    void fillsAnEmptyConfig_data() { addClients(); }
    void fillsAnEmptyConfig()
    {
        QFETCH(Client, client);
        writeFile(configOf(client), "");
        QVERIFY(connector().connect(client));
        QCOMPARE(readFile(configOf(client)), connector().snippet(client).toUtf8());
    }

    void backsUpMergesAndUndoes_data() { addClients(); }
    void backsUpMergesAndUndoes()
    {
        QFETCH(Client, client);
        writeFile(configOf(client), populated(client));
        const ConfigChange added = connector().connect(client).value().at(0);
        const QByteArray merged = readFile(added.path);
        QCOMPARE(stateOf(client), ConnectionState::Connected);
        QVERIFY(connector().connect(client).value().empty());

        const ConfigChange removed = connector().disconnect(client).value().at(0);
        QCOMPARE(stateOf(client), ConnectionState::NotConnected);
        QCOMPARE(readFile(added.path), populated(client));
        QCOMPARE(readFile(added.backupPath), populated(client));
        QCOMPARE(readFile(removed.backupPath), merged);
        QCOMPARE(filesBeside(added.path).size(), 3);
    }

    void mendsAStaleCommand_data() { addClients(); }
    void mendsAStaleCommand()
    {
        QFETCH(Client, client);
        for (const ServerCommand &old : {ServerCommand{"/old", m_command.arguments}, {m_command.program, {}}}) {
            QVERIFY(Connector(old, m_machine).connect(client));
            QCOMPARE(stateOf(client), ConnectionState::Stale);
            QVERIFY(connector().connect(client));
            QCOMPARE(readFile(configOf(client)), connector().snippet(client).toUtf8());
        }
    }

    void leavesABrokenConfig_data() { addClients(); }
    void leavesABrokenConfig()
    {
        QFETCH(Client, client);
        const QByteArray broken = populated(client).chopped(2);
        writeFile(configOf(client), broken);
        QCOMPARE(stateOf(client), ConnectionState::Unreadable);
        QCOMPARE(connector().status(client).problem.value().reason, Reason::ConfigBroken);
        QCOMPARE(connector().connect(client).problem().reason, Reason::ConfigBroken);
        QCOMPARE(connector().disconnect(client).problem().reason, Reason::ConfigBroken);
        QCOMPARE(readFile(configOf(client)), broken);
        QCOMPARE(filesBeside(configOf(client)).size(), 1);
    }

    void leavesAReadOnlyConfig_data() { addClients(); }
    void leavesAReadOnlyConfig()
    {
        QFETCH(Client, client);
        writeFile(configOf(client), populated(client));
        QVERIFY(QFile::setPermissions(configOf(client), QFile::ReadOwner));
        QCOMPARE(connector().connect(client).problem().reason, Reason::ConfigReadOnly);
        QCOMPARE(readFile(configOf(client)), populated(client));
        QCOMPARE(filesBeside(configOf(client)).size(), 1);
    }

    void reportsSomethingElseInTheConfigsPlace()
    {
        QVERIFY(QDir().mkpath(configOf(Client::Cursor)));
        QCOMPARE(connector().connect(Client::Cursor).problem().reason, Reason::FileFailed);
        writeFile(inHome(".codex"), "");
        QCOMPARE(connector().connect(Client::Codex).problem().reason, Reason::FileFailed);
    }

#ifdef Q_OS_UNIX
    void keepsPermissionsAndLinks()
    {
        const QString target = inHome("dotfiles/claude.json");
        writeFile(target, populated(Client::ClaudeCode));
        QVERIFY(QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const QFile::Permissions permissions = QFile::permissions(target);
        QVERIFY(QFile::link("dotfiles/claude.json", configOf(Client::ClaudeCode)));

        const ConfigChange change = connector().connect(Client::ClaudeCode).value().at(0);
        QCOMPARE(QFileInfo(change.path).symLinkTarget(), target);
        QVERIFY(readFile(target).contains("bridgemcp-server"));
        QCOMPARE(QFile::permissions(target), permissions);

        const QString created = connector().connect(Client::Cursor).value().at(0).path;
        for (const QString &path : {change.backupPath, created})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
    }

    void saysWhyACommandDoesNotWork_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "/missing/server"
                                 << ""
                                 << "/missing/server";
        QTest::newRow("exits") << "/bin/sh"
                               << "echo no library >&2; exit 127"
                               << "exit code 127. no library";
        QTest::newRow("is no MCP server") << "/bin/sh"
                                          << "echo hello; cat >/dev/null"
                                          << "hello";
        QTest::newRow("answers with an error") << "/bin/sh"
                                               << R"(echo '{"id":1,"error":{"message":"no folder"}}'; cat >/dev/null)"
                                               << ": no folder";
        QTest::newRow("needs the shell's variables") << "/bin/sh"
                                                     << "exit ${EXTRA:-9}"
                                                     << "exit code 9";
    }

    void saysWhyACommandDoesNotWork()
    {
        QFETCH(QString, program);
        QFETCH(QString, script);
        QFETCH(QString, cause);
        m_machine.environment.insert("EXTRA", "1");
        const Connector broken({program, {"-c", script}}, m_machine);
        QCOMPARE(broken.verify(Client::Cursor).problem().reason, Reason::ClientNotConnected);
        QVERIFY(broken.connect(Client::Cursor));
        const Problem problem = connector().verify(Client::Cursor).problem();
        QCOMPARE(problem.reason, Reason::ServerFailed);
        QVERIFY2(problem.message().contains(cause), qPrintable(problem.message()));
    }

    void stopsVerifyingWhenCancelled()
    {
        const Connector silent({"/bin/sleep", {"600"}}, m_machine);
        QVERIFY(silent.connect(Client::Codex));
        Cancellation cancellation;
        cancellation.cancel();
        QCOMPARE(silent.verify(Client::Codex, cancellation).problem().reason, Reason::Cancelled);
    }
#endif
};

BRIDGE_TEST(ConnectorTest)
#include "connector_test.moc"
