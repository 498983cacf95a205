#include "app/audit/audit_list.h"
#include "tests/app/app_driver.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace bridge::test {
namespace {

// The real server on stdio, as Claude starts it.
class StdioSession {
public:
    explicit StdioSession(Workspace &workspace)
    {
        const ServerCommand command = ServerCommand::forWorkspace(workspace.options());
        m_server.start(command.program, command.arguments);
        request("initialize", {{"protocolVersion", "2025-06-18"},
                               {"capabilities", QJsonObject()},
                               {"clientInfo", QJsonObject{{"name", "walkthrough"}, {"version", "1"}}}});
        m_server.write(R"({"jsonrpc":"2.0","method":"notifications/initialized"})"
                       "\n");
    }

    ~StdioSession()
    {
        m_server.closeWriteChannel();
        m_server.waitForFinished();
    }

    QJsonObject query(const QString &sql)
    {
        const QJsonObject result = request("tools/call", {{"name", "query"}, {"arguments", QJsonObject{{"sql", sql}}}});
        return QJsonDocument::fromJson(result["content"][0]["text"].toString().toUtf8()).object();
    }

private:
    QJsonObject request(const QString &method, const QJsonObject &params)
    {
        const QJsonObject message{{"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", params}};
        m_server.write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
        while (m_server.canReadLine() || m_server.waitForReadyRead()) {
            const QJsonDocument reply =
                m_server.canReadLine() ? QJsonDocument::fromJson(m_server.readLine()) : QJsonDocument();
            if (reply["id"] == m_lastId)
                return reply["result"].toObject();
        }
        return {};
    }

    QProcess m_server;
    int m_lastId = 0;
};

QString rowText(const QAbstractItemModel &model, int row)
{
    QStringList cells;
    for (int section = 0; section < model.columnCount(); ++section) {
        const QModelIndex cell = model.index(row, section);
        cells << cell.data().toString() << cell.data(AuditModel::noteRole).toString();
    }
    return cells.join('|');
}

} // namespace

class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void aRunningServerObeysTheOwnerAndIsWatched()
    {
        const QString chinook = publicData("chinook/Chinook_Sqlite.sqlite");
        if (chinook.isEmpty())
            QSKIP("BRIDGEMCP_TEST_DATA is not set.");
        const QString employees = "SELECT count(*) FROM Employee";
        const QString customer = "SELECT LastName, Email FROM Customer WHERE CustomerId = 1";
        const auto firstRow = [](const QJsonObject &reply) { return reply["rows"][0].toArray(); };

        Sandbox sandbox;
        StdioSession claude(sandbox.workspace());
        AppDriver app(sandbox);
        QCOMPARE(claude.query(employees).value("code"), "unknown_source");

        app.drop(chinook);
        app.click("Continue");
        EVENTUALLY(app.shows("11 of 11 tables visible"));
        QCOMPARE(app.access("Customer", "Email"), "Partial");
        QCOMPARE(claude.query(employees).value("code"), "table_not_allowed"); // The review is not confirmed yet.
        app.click("Share with Claude");
        EVENTUALLY(!app.hasDialog());
        QCOMPARE(firstRow(claude.query(employees)), QJsonArray{8});
        QCOMPARE(firstRow(claude.query(customer)), (QJsonArray{"Gonçalves", "l***@embraer.com.br"}));

        app.find<QAbstractButton>("Visible tables: 11, of 11")->click();
        app.clickControl("Employee");
        EVENTUALLY_EQUAL(app.access("Employee"), "Hidden");
        EVENTUALLY(app.shows("Claude cannot see this table"));
        app.clickControl("Customer", "LastName");
        app.chooseFromMenu("Redacted");
        EVENTUALLY_EQUAL(app.previewed("LastName"), "****");

        app.window().go(Destination::Audit);
        const QAbstractItemModel &audit = *app.find<AuditList>()->model();
        EVENTUALLY(audit.rowCount() > 0);
        QCOMPARE(firstRow(claude.query(customer)), (QJsonArray{"****", "l***@embraer.com.br"}));
        EVENTUALLY(rowText(audit, 0).contains(customer));
        QCOMPARE(claude.query(employees).value("code"), "table_not_allowed");
        EVENTUALLY(rowText(audit, 0).contains(employees));
        QVERIFY2(rowText(audit, 0).contains("Refused"), qPrintable(rowText(audit, 0)));
        QVERIFY2(rowText(audit, 0).contains("The table Employee is hidden."), qPrintable(rowText(audit, 0)));
    }
};

BRIDGE_TEST(WalkthroughTest)

} // namespace bridge::test

#include "walkthrough_test.moc"
