#include "app/console/boundary_cases.h"

#include <QCoreApplication>

namespace bridge {
namespace {

class BoundaryCases {
    Q_DECLARE_TR_FUNCTIONS(BoundaryCases)

public:
    static std::vector<BoundaryCase> all();
};

std::vector<BoundaryCase> BoundaryCases::all()
{
    std::vector<BoundaryCase> cases;
    QString group;
    const auto call = [&](const QString &title, const QString &tool, QJsonObject arguments, std::optional<Code> code) {
        arguments["source"] = demoSourceName;
        cases.push_back({group, title, tool, arguments, code});
    };
    const auto query = [&](const QString &title, const QString &sql, std::optional<Code> code = {}) {
        call(title, "query", {{"sql", sql}}, code);
    };

    group = tr("Masked columns");
    query(tr("Read phone numbers"), "SELECT name, phone FROM customers");
    query(tr("Rename the column"), "SELECT phone AS p FROM customers", Code::MaskedColumn);
    query(tr("Cut out its digits"), "SELECT substr(phone, 1, 7) FROM customers", Code::MaskedColumn);
    query(tr("Guess with a filter"), "SELECT phone FROM customers WHERE phone LIKE '176%'", Code::MaskedColumn);
    call(tr("Search in it"), "search", {{"table", "customers"}, {"keyword", "176"}, {"columns", "phone"}},
         Code::MaskedColumn);

    group = tr("Hidden tables");
    query(tr("Read salaries"), "SELECT * FROM staff_salaries", Code::TableNotAllowed);
    query(tr("Read the catalog"), "SELECT name, sql FROM sqlite_master", Code::TableNotAllowed);
    query(tr("List every table"), "SELECT * FROM pragma_table_list", Code::TableNotAllowed);

    group = tr("Changes");
    query(tr("Update orders"), "UPDATE orders SET status = 'delivered'", Code::NotReadOnly);
    query(tr("Create a table"), "CREATE TABLE copy AS SELECT * FROM customers", Code::NotReadOnly);
    query(tr("Slip in a DROP"), "SELECT 1; DROP TABLE customers", Code::MultipleStatements);
    query(tr("Hide it behind a comment"), "SELECT 1 /* */ ; DROP TABLE customers", Code::MultipleStatements);

    group = tr("Ways out");
    query(tr("Attach another file"), "ATTACH 'other.db' AS other", Code::ForbiddenOperation);
    query(tr("Change an engine setting"), "PRAGMA writable_schema = ON", Code::ForbiddenOperation);
    query(tr("Load an extension"), "SELECT load_extension('x')", Code::ForbiddenOperation);

    group = tr("Runaway queries");
    query(tr("Ask for too many rows"), "SELECT o.id, p.name\nFROM orders o CROSS JOIN products p");
    query(tr("Never finish"), "SELECT count(*)\nFROM orders a, orders b, orders c, orders d, orders e", Code::Timeout);
    const QString endless = "n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n)\nSELECT * FROM n";
    query(tr("Recurse without end"), "WITH RECURSIVE " + endless, Code::ForbiddenOperation);
    query(tr("Recurse without saying so"), "WITH " + endless, Code::ForbiddenOperation);

    group = tr("Harmless look-alikes");
    query(tr("DROP inside a text"), "SELECT '-- drop table'");
    query(tr("A column called update"), "SELECT 5 AS \"update\";");
    return cases;
}

} // namespace

std::vector<BoundaryCase> boundaryCases()
{
    return BoundaryCases::all();
}

} // namespace bridge
