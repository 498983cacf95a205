#include "guard/core/result.h"
#include "mcpserver/http/access.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>

using namespace bridge;

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void makesOwnerOnlyTokensAndKeepsThem()
    {
        const Tokens first(folder());
        QCOMPARE(folder().entryList(QDir::Files), QStringList({"admin.token", "client.token"}));
        const QByteArray admin = stored(Role::Admin);
        QCOMPARE(admin.size(), 64);
        QCOMPARE(roleOf(first, "Bearer " + admin), Role::Admin);
        QCOMPARE(roleOf(first, "bearer  " + stored(Role::Client)), Role::Client);
        QCOMPARE(roleOf(Tokens(folder()), "Bearer " + admin), Role::Admin);
#ifdef Q_OS_UNIX
        const QString path = Tokens::path(folder(), Role::Admin);
        const QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QCOMPARE(QFile::permissions(path), ownerOnly);
        QVERIFY(QFile::setPermissions(path, ownerOnly | QFile::ReadOther));
        const Tokens afterLoosening(folder());
        QCOMPARE(QFile::permissions(path), ownerOnly);
#endif
    }

    void takesNothingButAWholeToken()
    {
        const Tokens tokens(folder());
        const QByteArray admin = stored(Role::Admin);
        for (const QByteArray &header : QByteArrayList{"", "Bearer", "Bearer ", admin, "Basic " + admin,
                                                       "Bearer " + admin.chopped(1), "Bearer " + admin + "0"})
            QCOMPARE(roleOf(tokens, header), Role::Anyone);
    }

    void takesTheOwnersTokenUnlessItIsWeak()
    {
        const QByteArray chosen(40, 'k');
        store(Role::Client, chosen + "\r\n");
        QCOMPARE(roleOf(Tokens(folder()), "Bearer " + chosen), Role::Client);
        for (const QByteArray &weak : QByteArrayList{"", "short", chosen + " x", chosen}) {
            store(Role::Admin, weak);
            const auto tokens = attempt([&] { return Tokens(folder()); });
            QVERIFY(!tokens);
            QVERIFY(tokens.problem().message().contains("admin.token"));
        }
    }

    void checksHostAndOrigin_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("origin");
        QTest::addColumn<bool>("byDefault");
        QTest::addColumn<bool>("whenOpened");
        const auto row = [](const char *host, const char *origin, bool byDefault, bool whenOpened) {
            QTest::addRow("%s from %s", host, origin) << host << origin << byDefault << whenOpened;
        };
        row("127.0.0.1:8050", "", true, true);
        row("LOCALHOST", "", true, true);
        row("[::1]:9000", "", true, true);
        row("[::1]", "", true, true);
        row("192.0.2.7:8050", "", false, true);
        row("Bridge.test:8050", "https://bridge.test:8050", false, true);
        row("", "", false, false);
        row("other.test", "http://other.test", false, false);
        row("localhost.other.test", "", false, false);
        row("127.0.0.1.other.test:8050", "", false, false);
        row("localhost:80@other.test", "", false, false);
        row("localhost, other.test", "", false, false);
        row("localhost:8050", "http://localhost:8050", true, true);
        row("localhost:8050", "http://localhost:3000", false, false);
        row("localhost:8050", "http://other.test", false, false);
        row("localhost:8050", "null", false, false);
    }

    void checksHostAndOrigin()
    {
        QFETCH(QString, host);
        QFETCH(QString, origin);
        HttpRequest request{.headers = {{"host", host.toUtf8()}}};
        if (!origin.isEmpty())
            request.headers["origin"] = origin.toUtf8();
        QTEST(!HostRules().check(request), "byDefault");
        const HostRules opened{.anyAddress = true, .names = {"bridge.test"}};
        QTEST(!opened.check(request), "whenOpened");
    }

private:
    QDir folder() const
    {
        return {m_folder->path()};
    }

    static Role roleOf(const Tokens &tokens, const QByteArray &authorization)
    {
        return tokens.roleOf({.headers = {{"authorization", authorization}}});
    }

    QByteArray stored(Role role) const
    {
        QFile file(Tokens::path(folder(), role));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void store(Role role, const QByteArray &token) const
    {
        QFile file(Tokens::path(folder(), role));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(token);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
};

BRIDGE_TEST(AccessTest)
#include "access_test.moc"
