#include "guard/store/database.h"

#include "guard/core/result.h"

#include <QSqlError>

#include <atomic>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

[[noreturn]] void failStore(const QString &path, const QSqlError &error)
{
    fail(Reason::StoreFailed, {path, error.databaseText().isEmpty() ? error.driverText() : error.databaseText()});
}

// Binding by name is several times faster than by position, for which Qt formats a name each time.
const QString &placeholder(qsizetype position)
{
    thread_local QStringList names;
    while (names.size() <= position)
        names += ":p" + QString::number(names.size());
    return names.at(position);
}

QString withNamedPlaceholders(const QString &sql)
{
    const QStringList parts = sql.split(u'?');
    QString named = parts.front();
    for (qsizetype position = 1; position < parts.size(); ++position)
        named += placeholder(position - 1) + parts[position];
    return named;
}

QString uniqueConnectionName()
{
    static std::atomic<int> count = 0;
    return "bridgemcp-" + QString::number(++count);
}

} // namespace

bool Rows::next()
{
    if (m_query.next())
        return true;
    if (m_query.lastError().isValid())
        failStore(m_path, m_query.lastError());
    return false;
}

Database::Database(const QString &path)
    : m_path(path),
      m_registration{uniqueConnectionName()},
      m_connection(QSqlDatabase::addDatabase("QSQLITE", m_registration.name))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    if (!m_connection.open())
        failStore(path, m_connection.lastError());
    // A commit then survives the death of the process; Store flushes it to the disk moments later.
    run("PRAGMA synchronous = NORMAL");
    run("PRAGMA foreign_keys = ON");
}

Database::~Database() = default;

Rows Database::run(const QString &sql, const QVariantList &parameters)
{
    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        QSqlQuery query(m_connection);
        query.setForwardOnly(true);
        if (!query.prepare(withNamedPlaceholders(sql)))
            failStore(m_path, query.lastError());
        prepared = m_prepared.emplace(sql, std::move(query)).first;
    }
    QSqlQuery &query = prepared->second;
    for (int position = 0; const QVariant &parameter : parameters) {
        // Qt would bind a default QString as NULL.
        const bool isNullString = parameter.typeId() == QMetaType::QString && parameter.toString().isNull();
        query.bindValue(placeholder(position++), isNullString ? QVariant(u""_s) : parameter);
    }
    if (!query.exec())
        failStore(m_path, query.lastError());
    return {query, m_path};
}

qint64 Database::selectInteger(const QString &sql, const QVariantList &parameters)
{
    Rows rows = run(sql, parameters);
    return rows.next() ? rows.integer(0) : 0;
}

} // namespace bridge
