#include "tests/guard/direct_sqlite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

#include <sqlite3.h>

namespace bridge::test {
namespace {

QJsonValue cellOf(sqlite3_stmt *statement, int column)
{
    switch (sqlite3_column_type(statement, column)) {
    case SQLITE_INTEGER: {
        const qint64 number = sqlite3_column_int64(statement, column);
        const bool fits = number >= -9007199254740992 && number <= 9007199254740992;
        return fits ? QJsonValue(number) : QString::number(number);
    }
    case SQLITE_FLOAT: {
        const double number = sqlite3_column_double(statement, column);
        return qIsInf(number) ? QJsonValue(number > 0 ? "Inf" : "-Inf") : number;
    }
    case SQLITE_TEXT:
        return QString::fromUtf8(reinterpret_cast<const char *>(sqlite3_column_text(statement, column)));
    default:
        return {};
    }
}

} // namespace

DirectSqlite::DirectSqlite(const QString &path)
{
    sqlite3_open_v2(path.toUtf8().constData(), &m_database, SQLITE_OPEN_READONLY, nullptr);
}

DirectSqlite::~DirectSqlite()
{
    sqlite3_close(m_database);
}

DirectSqlite::Answer DirectSqlite::run(const QString &sql, qsizetype maxRows) const
{
    sqlite3_stmt *statement = nullptr;
    if (sqlite3_prepare_v2(m_database, sql.toUtf8().constData(), -1, &statement, nullptr) != SQLITE_OK)
        return {QString::fromUtf8(sqlite3_errmsg(m_database))};
    const auto finalize = qScopeGuard([&] { sqlite3_finalize(statement); });

    Answer answer;
    for (int column = 0; column < sqlite3_column_count(statement); ++column)
        answer.labels += QString::fromUtf8(sqlite3_column_name(statement, column));
    int status = sqlite3_step(statement);
    for (; status == SQLITE_ROW && answer.rows.size() < maxRows; status = sqlite3_step(statement)) {
        QJsonArray row;
        for (int column = 0; column < answer.labels.size(); ++column)
            row += cellOf(statement, column);
        answer.rows.append(row);
    }
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        answer.error = QString::fromUtf8(sqlite3_errmsg(m_database));
    return answer;
}

QByteArray compact(const QJsonValue &value)
{
    const QJsonDocument document = value.isObject() ? QJsonDocument(value.toObject()) : QJsonDocument(value.toArray());
    return document.toJson(QJsonDocument::Compact);
}

QString withoutRandomSuffixes(QString text)
{
    static const QRegularExpression suffix(R"((?<=[^"]):\d{4,})");
    return text.remove(suffix);
}

} // namespace bridge::test
