#include "guard/gateway/demo_shop.h"

#include "guard/core/result.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <sqlite3.h>

namespace bridge {
namespace {

constexpr int shopCustomerCount = 600;
constexpr int shopHistoryMonths = 18;

constexpr const char *shopSchema = R"(
    CREATE TABLE customers (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, phone TEXT, email TEXT NOT NULL, city TEXT NOT NULL,
        signup_date DATE NOT NULL);
    CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT NOT NULL, category TEXT NOT NULL, price REAL NOT NULL);
    CREATE TABLE orders (
        id INTEGER PRIMARY KEY, customer_id INTEGER NOT NULL REFERENCES customers, order_date DATE NOT NULL,
        channel TEXT NOT NULL, status TEXT NOT NULL, amount REAL NOT NULL);
    CREATE TABLE order_items (
        id INTEGER PRIMARY KEY, order_id INTEGER NOT NULL REFERENCES orders,
        product_id INTEGER NOT NULL REFERENCES products, quantity INTEGER NOT NULL, unit_price REAL NOT NULL);
    CREATE TABLE staff_salaries (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, role TEXT NOT NULL, salary INTEGER NOT NULL);
    CREATE INDEX orders_by_customer ON orders (customer_id);
    CREATE INDEX orders_by_date ON orders (order_date);
    CREATE INDEX order_items_by_order ON order_items (order_id);
)";

struct ShopProduct {
    const char *name;
    const char *category;
    int cents;
};

// Those that sell best come first.
constexpr std::array<ShopProduct, 24> shopProducts{{
    {"House blend coffee 500 g", "Coffee", 1450},
    {"Paper filters, 100", "Accessories", 490},
    {"Espresso roast coffee 1 kg", "Coffee", 2690},
    {"Jasmine green tea 100 g", "Tea", 980},
    {"Stoneware mug", "Tableware", 1600},
    {"Almond biscotti", "Snacks", 650},
    {"Single origin coffee 250 g", "Coffee", 1280},
    {"Breakfast tea 250 g", "Tea", 850},
    {"Dark chocolate bar", "Snacks", 420},
    {"Pour-over dripper", "Equipment", 2400},
    {"Decaf coffee 250 g", "Coffee", 990},
    {"Travel tumbler", "Tableware", 2750},
    {"Oolong tea 100 g", "Tea", 1890},
    {"French press", "Equipment", 3490},
    {"Cleaning tablets", "Accessories", 1150},
    {"Matcha 40 g", "Tea", 2200},
    {"Hand grinder", "Equipment", 5900},
    {"Glass teapot", "Tableware", 3200},
    {"Tasting gift box", "Gifts", 4500},
    {"Gooseneck kettle", "Equipment", 7900},
    {"Brewing scale", "Accessories", 3850},
    {"Tea ceremony set", "Gifts", 8800},
    {"Electric grinder", "Equipment", 14900},
    {"Espresso machine", "Equipment", 44900},
}};

constexpr std::array shopGivenNames{"Ada", "Ben",  "Chloe", "Dev",  "Elena", "Farid", "Grace", "Hiro", "Ines", "Jun",
                                    "Kai", "Lena", "Mei",   "Noah", "Olga",  "Priya", "Quinn", "Rosa", "Sam",  "Tao",
                                    "Uma", "Vera", "Wei",   "Xin",  "Yara",  "Zoe",   "Arlo",  "Bo",   "Cleo", "Dara"};
constexpr std::array shopFamilyNames{"Example",     "Sample",    "Placeholder", "Demoson",    "Testwell",
                                     "Mockford",    "Fictional", "Madeup",      "Pretend",    "Imaginary",
                                     "Specimen",    "Standin",   "Notreal",     "Loremipsum", "Fable",
                                     "Makebelieve", "Figment",   "Invented",    "Anyone",     "Nobody"};
static_assert(shopGivenNames.size() * shopFamilyNames.size() >= shopCustomerCount);

class ShopFile {
public:
    explicit ShopFile(const QString &path) : m_path(path)
    {
        sqlite3 *handle = nullptr;
        const int status = sqlite3_open(path.toUtf8().constData(), &handle);
        m_handle.reset(handle);
        check(status);
        sqlite3_busy_timeout(handle, 10000);
    }

    void run(const char *script) { check(sqlite3_exec(m_handle.get(), script, nullptr, nullptr, nullptr)); }

    QString value(const char *sql)
    {
        QString result;
        const auto keep = [](void *target, int, char **values, char **) {
            *static_cast<QString *>(target) = QString::fromUtf8(values[0]);
            return 0;
        };
        check(sqlite3_exec(m_handle.get(), sql, keep, &result, nullptr));
        return result;
    }

    // `rows` holds an array of values for each row.
    void insert(const QString &table, const QStringList &columns, const QJsonArray &rows)
    {
        QStringList values;
        for (qsizetype index = 0; index < columns.size(); ++index)
            values << QString("json_extract(value, '$[%1]')").arg(index);
        const QString json = QString::fromUtf8(QJsonDocument(rows).toJson(QJsonDocument::Compact));
        run(QString("INSERT INTO %1 (%2) SELECT %3 FROM json_each('%4')")
                .arg(table, columns.join(", "), values.join(", "), QString(json).replace('\'', "''"))
                .toUtf8());
    }

private:
    void check(int status) const
    {
        if (status != SQLITE_OK)
            fail(Reason::FileFailed, {m_path, QString::fromUtf8(sqlite3_errmsg(m_handle.get()))});
    }

    QString m_path;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_handle{nullptr, sqlite3_close};
};

// Below `count`, and more often small than large.
int skewedBelow(QRandomGenerator &random, size_t count)
{
    const int one = random.bounded(int(count));
    return std::min(one, random.bounded(int(count)));
}

QString fictionalName(int index)
{
    const size_t given = size_t(index) % shopGivenNames.size();
    const size_t family = (size_t(index) / shopGivenNames.size() + given) % shopFamilyNames.size();
    return QString("%1 %2").arg(shopGivenNames.at(given), shopFamilyNames.at(family));
}

void addCustomers(ShopFile &file, QDate opening)
{
    constexpr std::array cities{"Shanghai", "Singapore", "London", "Toronto", "Berlin", "Sydney", "Tokyo", "Lisbon"};
    QRandomGenerator random(1);
    QJsonArray rows;
    for (int index = 0; index < shopCustomerCount; ++index) {
        const QString name = fictionalName(index);
        const int prefix = random.bounded(130, 190);
        const QString phone =
            index == 0 ? "17600008944" : QString::asprintf("%d0000%d", prefix, random.bounded(1000, 10000));
        rows.append(QJsonArray{name, index % 25 == 24 ? QJsonValue() : phone,
                               name.toLower().replace(' ', '.') + "@example.com",
                               cities.at(skewedBelow(random, cities.size())),
                               opening.addDays(index - shopCustomerCount).toString(Qt::ISODate)});
    }
    file.insert("customers", {"name", "phone", "email", "city", "signup_date"}, rows);
}

void addProductsAndStaff(ShopFile &file)
{
    QJsonArray products;
    for (const ShopProduct &product : shopProducts)
        products.append(QJsonArray{product.name, product.category, product.cents / 100.0});
    file.insert("products", {"name", "category", "price"}, products);

    constexpr std::array roles{"Manager", "Roaster", "Buyer", "Accountant", "Barista", "Barista", "Packer", "Support"};
    QJsonArray staff;
    for (int index = 0; index < int(roles.size()); ++index)
        staff.append(
            QJsonArray{QString(shopGivenNames.at(index * 3)) + " Staffer", roles.at(index), 8200 - index * 640});
    file.insert("staff_salaries", {"name", "role", "salary"}, staff);
}

const char *orderStatus(QRandomGenerator &random, qint64 ageInDays)
{
    const int chance = random.bounded(100);
    if (chance < 5)
        return "cancelled";
    if (ageInDays < 2)
        return "paid";
    if (ageInDays < 6)
        return "shipped";
    return chance < 8 ? "refunded" : "delivered";
}

// Weekends and the end of the year are busier.
int ordersOn(QRandomGenerator &random, QDate day)
{
    return random.bounded(3, 9) + (day.dayOfWeek() >= Qt::Saturday ? 2 : 0) + (day.month() >= 11 ? 3 : 0);
}

void addOrders(ShopFile &file, QDate first, QDate today)
{
    constexpr std::array channels{"web", "app", "store", "marketplace"};
    qint64 orderId = file.value("SELECT max(id) FROM orders").toLongLong();
    QJsonArray orders;
    QJsonArray items;
    for (QDate day = first; day <= today; day = day.addDays(1)) {
        QRandomGenerator random(quint32(day.toJulianDay()));
        for (int remaining = ordersOn(random, day); remaining > 0; --remaining) {
            ++orderId;
            int cents = 0;
            for (int line = skewedBelow(random, 4); line >= 0; --line) {
                const int product = skewedBelow(random, shopProducts.size());
                const int quantity = 1 + skewedBelow(random, 3);
                items.append(QJsonArray{orderId, product + 1, quantity, shopProducts.at(product).cents / 100.0});
                cents += quantity * shopProducts.at(product).cents;
            }
            orders.append(QJsonArray{orderId, 1 + skewedBelow(random, shopCustomerCount), day.toString(Qt::ISODate),
                                     channels.at(skewedBelow(random, channels.size())),
                                     orderStatus(random, day.daysTo(today)), cents / 100.0});
        }
    }
    file.insert("orders", {"id", "customer_id", "order_date", "channel", "status", "amount"}, orders);
    file.insert("order_items", {"order_id", "product_id", "quantity", "unit_price"}, items);
}

} // namespace

void writeDemoShop(const QString &path, QDate today)
{
    const QDate opening = QDate(today.year(), today.month(), 1).addMonths(-shopHistoryMonths);
    ShopFile file(path);
    file.run("BEGIN IMMEDIATE");
    if (file.value("SELECT count(*) FROM sqlite_master") == "0") {
        file.run(shopSchema);
        addCustomers(file, opening);
        addProductsAndStaff(file);
    }
    const QDate latest = QDate::fromString(file.value("SELECT max(order_date) FROM orders"), Qt::ISODate);
    addOrders(file, latest.isValid() ? latest.addDays(1) : opening, today);
    file.run("COMMIT");
}

} // namespace bridge
