#pragma once

#include <QJsonArray>
#include <QJsonObject>

struct sqlite3;

namespace bridge::test {

// What SQLite itself answers, with none of the product's code in between.
class DirectSqlite {
public:
    explicit DirectSqlite(const QString &path);
    ~DirectSqlite();
    Q_DISABLE_COPY_MOVE(DirectSqlite)

    struct Answer {
        QString error;
        QJsonArray labels;
        QJsonArray rows;
    };

    // It stops where the gateway does: one row after the last that it gives.
    Answer run(const QString &sql, qsizetype maxRows) const;

private:
    sqlite3 *m_database = nullptr;
};

QByteArray compact(const QJsonValue &value);

// From the sixth column of one name on, the suffix that SQLite gives its label is random.
QString withoutRandomSuffixes(QString text);

} // namespace bridge::test
