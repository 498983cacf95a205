#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <unordered_map>

namespace bridge {

// The result of one statement. It holds a read lock until it goes.
class Rows {
public:
    ~Rows() { m_query.finish(); }
    Q_DISABLE_COPY_MOVE(Rows)

    bool next();
    bool isNull(int column) const { return m_query.isNull(column); }
    qint64 integer(int column) const { return m_query.value(column).toLongLong(); }
    QString text(int column) const { return m_query.value(column).toString(); }
    QByteArray bytes(int column) const { return m_query.value(column).toByteArray(); }
    qint64 insertedId() const { return m_query.lastInsertId().toLongLong(); }
    int affected() const { return m_query.numRowsAffected(); }

private:
    friend class Database;
    Rows(QSqlQuery &query, const QString &path) : m_query(query), m_path(path) {}

    QSqlQuery &m_query;
    const QString &m_path;
};

// One thread's connection to the metadata database. Its methods throw Failure.
class Database {
public:
    explicit Database(const QString &path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }

    // Each text is prepared once, so values go in `parameters`, one for each ? in it. A text can have one Rows at a
    // time.
    Rows run(const QString &sql, const QVariantList &parameters = {});
    qint64 selectInteger(const QString &sql, const QVariantList &parameters = {});

private:
    // Unregisters the connection after all that uses it is gone.
    struct Registration {
        ~Registration() { QSqlDatabase::removeDatabase(name); }
        QString name;
    };

    QString m_path;
    Registration m_registration;
    QSqlDatabase m_connection;
    std::unordered_map<QString, QSqlQuery> m_prepared;
};

} // namespace bridge
