#include "guard/gateway/demo.h"
#include "guard/gateway/demo_shop.h"
#include "tests/cli/shell.h"
#include "tests/connect/files.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

#include <future>

using namespace bridge;
using namespace bridge::test;

class DemoTest : public QObject {
    Q_OBJECT

    static QJsonValue answer(Sandbox &sandbox, const QString &sql) { return sandbox.query(sql).value("rows")[0][0]; }

private slots:
    void showsMasksAHiddenTableAndCalls()
    {
        const Shell shell;
        const QString report = shell.say({"demo"});
        VERIFY_CONTAINS(report, "Visible tables (4): customers order_items orders products");
        VERIFY_CONTAINS(report, "Masked and hidden columns (2): customers.phone partial");
        VERIFY_CONTAINS(report, "Hidden tables (1): staff_salaries");
        QCOMPARE(shell.auditRecords({"--status", "rejected"}).size(), 3);
        QCOMPARE(shell.auditRecords({"--status", "error"}).size(), 0);
        QCOMPARE(shell.query("SELECT phone, email FROM customers WHERE id = 1").value("rows")[0],
                 QJsonArray({"176****8944", "a***@example.com"}));
        QCOMPARE(shell.query("SELECT * FROM staff_salaries").value("code"), "table_not_allowed");
    }

    void addsUp()
    {
        Sandbox sandbox;
        const QDate today = QDate::currentDate();
        QVERIFY(createDemo(sandbox.workspace(), Origin::Cli));
        QVERIFY(answer(sandbox, "SELECT max(order_date) FROM orders").toString() >= today.toString(Qt::ISODate));
        QCOMPARE(answer(sandbox, "SELECT count(*) BETWEEN 3000 AND 5000 FROM orders"), 1);
        QCOMPARE(answer(sandbox, "SELECT count(DISTINCT name) = count(*) FROM customers"), 1);
        QCOMPARE(answer(sandbox, "SELECT count(*) FROM orders o JOIN customers c ON c.id = customer_id "
                                 "WHERE signup_date <= order_date AND amount = "
                                 "(SELECT round(sum(quantity * price), 2) FROM order_items "
                                 "JOIN products p ON p.id = product_id WHERE order_id = o.id)"),
                 answer(sandbox, "SELECT count(*) FROM orders"));
    }

    void isTheSameOnTheSameDay()
    {
        const QTemporaryDir folder;
        writeDemoShop(folder.filePath("a.db"), QDate(2024, 2, 29));
        writeDemoShop(folder.filePath("b.db"), QDate(2024, 2, 29));
        QVERIFY(readFile(folder.filePath("a.db")).contains("2024-02-29"));
        QCOMPARE(readFile(folder.filePath("a.db")), readFile(folder.filePath("b.db")));
    }

    void keepsChoicesAndCatchesUp()
    {
        Sandbox sandbox;
        const QString path = createDemo(sandbox.workspace(), Origin::Cli).value().config.path;
        sandbox.setVisible("demo", "products", false);
        const QString pastOrders = QString("SELECT count(*) FROM orders WHERE order_date <= '%1'")
                                       .arg(QDate::currentDate().addDays(-1).toString(Qt::ISODate));
        const int count = answer(sandbox, pastOrders).toInt();
        runSql(path, "DELETE FROM orders WHERE order_date > date('now', '-60 days');"
                     "DELETE FROM order_items WHERE order_id > (SELECT max(id) FROM orders)");
        QVERIFY(answer(sandbox, pastOrders).toInt() < count);

        const qint64 lastRecord = sandbox.lastRecord().id;
        QVERIFY(createDemo(sandbox.workspace(), Origin::Cli));
        QCOMPARE(sandbox.lastRecord().id, lastRecord);
        QCOMPARE(answer(sandbox, pastOrders), count);
        QCOMPARE(sandbox.query("SELECT * FROM products").value("code"), "table_not_allowed");
    }

    void comesBackAfterItsFileOrItsSourceIsRemoved()
    {
        const Shell shell;
        const QString report = shell.say({"demo"});
        QVERIFY(QFile::remove(shell.path("data/demo.db")));
        QCOMPARE(shell.say({"demo"}), report);
        shell.say({"source", "remove", "demo"});
        QCOMPARE(shell.say({"demo"}), report);
    }

    void canBeCreatedTwiceAtOnce()
    {
        Sandbox sandbox;
        const auto create = [&] { return bool(createDemo(sandbox.workspace(), Origin::Cli)); };
        auto other = std::async(std::launch::async, create);
        QVERIFY(create());
        QVERIFY(other.get());
        QCOMPARE(answer(sandbox, "SELECT count(*) FROM customers"), 600);
    }

    void leavesTheOwnersOwnDemoAlone()
    {
        Sandbox sandbox;
        sandbox.addSource("Demo", "CREATE TABLE mine (n INT)");
        QCOMPARE(createDemo(sandbox.workspace(), Origin::Cli).problem().reason, Reason::SourceExists);
        QCOMPARE(answer(sandbox, "SELECT count(*) FROM mine"), 0);
    }
};

BRIDGE_TEST(DemoTest)
#include "demo_test.moc"
