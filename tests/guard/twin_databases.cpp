#include "tests/guard/twin_databases.h"

#include <QRandomGenerator>

namespace bridge::test {
namespace {

const char *const twinSchema = R"(
    CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT COLLATE NOCASE, city TEXT, phone TEXT, email TEXT UNIQUE,
                         salary INTEGER, note TEXT, age INTEGER, initial TEXT AS (substr(name, 1, 1)), band INTEGER AS (nullif(salary / 3000, 1)));
    CREATE INDEX people_by_salary ON people (salary, name);
    CREATE INDEX people_by_city ON people (city, note, name);
    CREATE INDEX people_by_age ON people (age, -salary);
    CREATE TABLE orders (id INTEGER PRIMARY KEY, person_id INTEGER REFERENCES people, amount REAL, status TEXT,
                         doc TEXT, contact TEXT REFERENCES people (email));
    CREATE INDEX orders_by_person ON orders (person_id);
    CREATE TABLE "Order Details" (order_id INTEGER, line INTEGER, qty INTEGER, card_number TEXT,
                                  PRIMARY KEY (order_id, line)) WITHOUT ROWID;
    CREATE INDEX details_by_card ON "Order Details" (card_number, qty);
    CREATE TABLE cities (city TEXT PRIMARY KEY, country TEXT);
    CREATE TABLE tags (tag TEXT);
    CREATE TABLE payroll (id INTEGER PRIMARY KEY, name TEXT, salary INTEGER);
    CREATE VIEW directory AS SELECT id, name, city, phone, salary * 2 AS doubled FROM people;
    CREATE VIEW city_totals (city, headcount, total) AS SELECT city, count(*), sum(salary) FROM people GROUP BY city;
    CREATE VIEW sales AS SELECT p.name, o.amount, o.status, p.email FROM orders o JOIN people p ON p.id = o.person_id;
    CREATE VIEW neighbours AS SELECT t.tag, p.id, p.age, p.phone FROM tags t LEFT JOIN people p ON p.name = t.tag;
    CREATE VIEW peers AS SELECT c.headcount, t.city, t.total FROM city_totals c LEFT JOIN city_totals t USING (headcount);
    CREATE VIEW parsed AS SELECT city, max(age) AS age, count(json(substr(note, 1, 3))) AS docs FROM people GROUP BY city;
    CREATE VIEW well_paid AS SELECT id, name FROM people WHERE salary > 5000;
    CREATE VIEW payroll_names AS SELECT name FROM payroll;
    INSERT INTO cities VALUES ('Oslo', 'Norway'), ('東京', 'Japan'), ('Lima', NULL);
    INSERT INTO tags VALUES ('Ann'), ('Oslo'), ('3');
)";

} // namespace

QString twinScript(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto secret = [&] {
        const QString prefix = QString::number(random.bounded(1 << (4 + random.bounded(20))));
        return prefix + secretMark + QString::number(random.bounded(1000));
    };
    const auto orNull = [](bool isNull, const QString &text) { return isNull ? "NULL" : '\'' + text + '\''; };
    const QStringList names{"Ann", "Bob", "Cy", "Ann", "Dee", "Émile", "Fay", "Bob"};
    const QStringList cities{"Oslo", "東京", "Oslo", "Quito"};
    const QStringList statuses{"paid", "open", "paid"};

    QString script = twinSchema;
    for (int id = 1; id <= names.size(); ++id) {
        const QString phone = orNull(id == 3, "176" + secret() + "894" + QString::number(id % 3));
        const QString email = orNull(id == 5, QChar(u'a' + id % 2) + secret() + "@example.com");
        const QString salary = id == 7 ? "NULL" : QString::number(random.bounded(1000, 9000));
        const bool hasNote = random.bounded(4) > 0;
        const QString note = orNull(!hasNote, secret());
        script += QString("INSERT INTO people VALUES (%1, '%2', %3, %4, %5, %6, %7, %8);")
                      .arg(QString::number(id), names[id - 1], orNull(id == 6, cities[id % 4]), phone, email, salary,
                           note, QString::number(30 + id % 3));
    }
    for (int id = 1; id <= 9; ++id) {
        script += QString("INSERT INTO orders VALUES (%1, nullif(%1 * 2 % 7, 0), %1 * 1.25, '%2', '{\"n\": %1}', "
                          "(SELECT email FROM people WHERE id = %1 % 6));")
                      .arg(QString::number(id), statuses[id % 3]);
        script += QString("INSERT INTO \"Order Details\" VALUES (%1 / 2, %1 % 2, %1 % 4, '%2');")
                      .arg(QString::number(id), secret());
    }
    for (int rows = random.bounded(3, 9); rows > 0; --rows) {
        const QString name = random.bounded(2) == 0 ? secret() : names[random.bounded(8)];
        script += QString("INSERT INTO payroll VALUES (NULL, '%1', %2);")
                      .arg(name, QString::number(random.bounded(2) * 5000));
    }
    return script;
}

void addGuardedTwin(Sandbox &sandbox, quint32 seed)
{
    sandbox.set(Setting::RowsPerHour, 0);
    sandbox.addSource("twin", twinScript(seed));
    sandbox.setVisible("twin", "payroll", false);
    sandbox.setMode("twin", "people", "note", ColumnMode::Hidden);
}

void addOpenTwin(Sandbox &sandbox)
{
    sandbox.set(Setting::RowsPerHour, 0);
    std::vector<TableChange> changes;
    for (const TableOverview &table : sandbox.addSource("twin", twinScript(1)).tables) {
        TableChange &change = changes.emplace_back(TableChange{table.policy.schema.name});
        for (const ColumnSchema &column : table.policy.schema.columns)
            change.columns.push_back({column.name, ColumnMode::Clear});
    }
    sandbox.owner().changePolicy("twin", changes).value();
}

quint32 propertySeed()
{
    return quint32(qEnvironmentVariableIntValue("BRIDGEMCP_TEST_SEED"));
}

int propertyRuns(int inCi)
{
    return inCi * std::max(1, qEnvironmentVariableIntValue("BRIDGEMCP_TEST_SCALE"));
}

} // namespace bridge::test
