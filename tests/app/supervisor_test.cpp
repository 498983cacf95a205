#include "app/supervision/server_log_dialog.h"
#include "app/supervision/single_instance.h"
#include "tests/app/app_driver.h"
#include "tests/app/server_fixtures.h"
#include "tests/support/test_registry.h"

#include <QPlainTextEdit>
#include <QSignalSpy>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#endif

using namespace bridge;
using namespace std::chrono_literals;

namespace {

void killProcess(qint64 id)
{
    QVERIFY(id > 0);
#ifdef Q_OS_WIN
    const HANDLE process = OpenProcess(PROCESS_TERMINATE, FALSE, DWORD(id));
    QVERIFY(TerminateProcess(process, 1));
    CloseHandle(process);
#else
    QCOMPARE(::kill(pid_t(id), SIGKILL), 0);
#endif
}

QString appProgram()
{
    return QCoreApplication::applicationDirPath() + "/bridgemcp";
}

} // namespace

class SupervisorTest : public QObject {
    Q_OBJECT

private slots:
    void restartsAKilledServer()
    {
        test::Sandbox sandbox;
        ServerSupervisor server(sandbox.workspace().options());
        server.serveOn(0);
        QCOMPARE(server.state(), ServerState::Starting);
        EVENTUALLY_EQUAL(server.state(), ServerState::Running);

        const qint64 first = server.processId();
        killProcess(first);
        EVENTUALLY(server.state() == ServerState::Running && server.processId() != first);
        QVERIFY(test::isListening(server.url().port()));
        QCOMPARE(server.log().filter("Listening on").size(), 2);
    }

#ifndef Q_OS_WIN
    void replacesAServerThatHangs()
    {
        test::Sandbox sandbox;
        ServerSupervisor server(sandbox.workspace().options());
        server.serveOn(0);
        server.setTiming({.healthInterval = 20ms, .patience = 1s});
        EVENTUALLY_EQUAL(server.state(), ServerState::Running);

        const qint64 first = server.processId();
        QCOMPARE(::kill(pid_t(first), SIGSTOP), 0);
        EVENTUALLY(server.state() == ServerState::Running && server.processId() != first);
        QVERIFY(!server.log().filter("The server stopped answering.").isEmpty());
    }
#endif

    void leavesAHealthyServerAlone()
    {
        test::Sandbox sandbox;
        ServerSupervisor server(sandbox.workspace().options());
        server.setTiming({.healthInterval = 5ms});
        server.serveOn(0);
        EVENTUALLY_EQUAL(server.state(), ServerState::Running);
        const QSignalSpy changes(&server, &ServerSupervisor::stateChanged);
        server.serveOn(0);
        QTest::qWait(300);
        QCOMPARE(changes.size(), 0);
    }

    void namesATakenPortAndRecovers()
    {
        test::Sandbox sandbox;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        const int port = squatter.serverPort();
        ServerSupervisor server(sandbox.workspace().options());
        server.setTiming({.firstRetry = 50ms, .longestRetry = 200ms, .healthInterval = 1ms});
        const ServerLogDialog dialog(server);
        server.serveOn(port);

        EVENTUALLY_EQUAL(server.state(), ServerState::Failed);
        QVERIFY(server.detailText().startsWith(QString("Another program is using port %1.").arg(port)));
        QVERIFY(dialog.findChild<QPlainTextEdit *>()->toPlainText().contains("already in use"));
        QVERIFY2(!squatter.hasPendingConnections(), "The owner's token must not go to another program.");

        squatter.close();
        EVENTUALLY_EQUAL(server.state(), ServerState::Running);
        QCOMPARE(server.url().port(), port);
    }

    void backsOffWhileTheProgramIsMissing()
    {
        test::Sandbox sandbox;
        ServerSupervisor server(sandbox.workspace().options(), sandbox.path("absent"));
        server.setTiming({.firstRetry = 10ms, .longestRetry = 50ms});
        server.serveOn(0);
        const auto pauses = [&server] {
            return server.log().filter("Trying again").replaceInStrings(QRegularExpression(".* in | s\\.$"), "");
        };
        EVENTUALLY(pauses().size() >= 5);
        QCOMPARE(pauses().first(5), (QStringList{"0.01", "0.02", "0.04", "0.05", "0.05"}));
        QVERIFY(server.detailText().contains("absent cannot be started"));
    }

    void tellsWhyTheServerExited()
    {
        test::Sandbox sandbox;
        ServerSupervisor server({sandbox.dataDir(), sandbox.path("missing.env")});
        server.serveOn(0);
        EVENTUALLY_EQUAL(server.state(), ServerState::Failed);
        QVERIFY2(server.detailText().contains("missing.env"), qPrintable(server.detailText()));
    }

    void stopsForGoodEvenWhileRestarting()
    {
        test::Sandbox sandbox;
        ServerSupervisor server(sandbox.workspace().options());
        server.setTiming({.firstRetry = 1ms});
        server.serveOn(0);
        server.restart();
        EVENTUALLY_EQUAL(server.state(), ServerState::Running);
        server.restart();
        server.stop();
        EVENTUALLY_EQUAL(server.processId(), 0);
        QTest::qWait(100);
        QCOMPARE(server.processId(), 0);
        QCOMPARE(server.state(), ServerState::Stopped);
    }

    void theRealAppFollowsThePortAndTakesItsServerAlong()
    {
        test::Sandbox sandbox;
        const int firstPort = test::freePort();
        sandbox.set(Setting::Port, firstPort);
        QProcess app;
        app.start(appProgram(), {"--data-dir", sandbox.dataDir()});
        EVENTUALLY(test::isListening(firstPort));

        const int secondPort = test::freePort();
        sandbox.set(Setting::Port, secondPort);
        EVENTUALLY(test::isListening(secondPort));
        QVERIFY(!test::isListening(firstPort));

        QProcess second;
        second.start(appProgram(), {"--data-dir", sandbox.dataDir()});
        QVERIFY(second.waitForFinished());
        QCOMPARE(second.exitStatus(), QProcess::NormalExit);
        QCOMPARE(second.exitCode(), 0);
        QVERIFY(test::isListening(secondPort));

        app.kill();
        QVERIFY(app.waitForFinished());
        EVENTUALLY(!test::isListening(secondPort));

        // What the killed one left behind does not keep the next out.
        app.start(appProgram(), {"--data-dir", sandbox.dataDir()});
        EVENTUALLY(test::isListening(secondPort));
        app.kill();
        QVERIFY(app.waitForFinished());
        EVENTUALLY(!test::isListening(secondPort));
        SingleInstance(sandbox.dataDir()).claim(); // Clears its socket away.
    }

    void aSecondLaunchRaisesTheFirst()
    {
        test::Sandbox sandbox;
        SingleInstance first(sandbox.dataDir());
        QVERIFY(first.claim());
        const QSignalSpy raised(&first, &SingleInstance::activationRequested);
        QVERIFY(!SingleInstance(sandbox.dataDir() + "/../data").claim());
        EVENTUALLY_EQUAL(raised.size(), 1);

        test::Sandbox other;
        QVERIFY(SingleInstance(other.dataDir()).claim());
    }
};

BRIDGE_TEST(SupervisorTest)
#include "supervisor_test.moc"
