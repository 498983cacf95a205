#include "guard/gateway/demo.h"

#include "guard/gateway/demo_shop.h"
#include "guard/gateway/gateway.h"
#include "guard/gateway/workspace.h"

#include <QCoreApplication>
#include <QLockFile>

namespace bridge {
namespace {

const QString demoName = QStringLiteral("demo");

// It starts with everything hidden, so that the salaries are not visible even for a moment.
void registerDemo(Owner &owner, const QString &path)
{
    owner
        .addSource({.name = demoName,
                    .path = path,
                    .description = QCoreApplication::translate(
                        "Demo", "A fictional shop: its customers, products and orders. Amounts are in dollars.")},
                   InitialVisibility::Hidden)
        .value();
    std::vector<TableChange> changes;
    for (const char *table : {"customers", "order_items", "orders", "products"})
        changes.push_back({.table = table, .visible = true});
    owner.changePolicy(demoName, changes).value();
}

// Answers and refusals, so that the audit log has both to show.
void makeSampleCalls(Workspace &workspace, Origin origin)
{
    Gateway gateway(workspace);
    const auto call = [&](const QString &tool, QJsonObject arguments) {
        arguments["source"] = demoName;
        gateway.call({.tool = tool, .arguments = arguments, .origin = origin, .client = demoName});
    };
    call("list_tables", {});
    call("describe_table", {{"table", "orders"}});
    call("search", {{"table", "products"}, {"keyword", "coffee"}});
    const auto query = [&](const char *sql) { call("query", {{"sql", sql}}); };
    query("SELECT channel, count(*) AS orders, round(sum(amount), 2) AS revenue FROM orders "
          "WHERE status = 'delivered' GROUP BY channel ORDER BY revenue DESC");
    query("SELECT * FROM staff_salaries");
    query("SELECT name FROM customers WHERE phone LIKE '176%'");
    query("UPDATE orders SET status = 'delivered'");
    query("SELECT * FROM orders ORDER BY order_date DESC");
    query("SELECT name, phone, email FROM customers LIMIT 5");
}

} // namespace

Result<SourceOverview> createDemo(Workspace &workspace, Origin origin)
{
    return attempt([&] {
        Owner owner(workspace, origin);
        const QString path = workspace.dataDir().filePath("demo.db");
        // Of two that start together, the second waits and finds the demo there.
        QLockFile lock(path + ".lock");
        if (!lock.lock())
            fail(Reason::FileFailed, {path + ".lock", qt_error_string()});
        const Result<SourceOverview> existing = owner.source(demoName);
        if (existing && QFileInfo(existing->config.path) != QFileInfo(path))
            fail(Reason::SourceExists, {existing->config.name});

        writeDemoShop(path, QDate::currentDate());
        if (!existing) {
            registerDemo(owner, path);
            makeSampleCalls(workspace, origin);
        }
        return owner.source(demoName).value();
    });
}

} // namespace bridge
