#pragma once

#include "guard/core/names.h"

#include <QJsonObject>

namespace bridge {

// Thrown for a request that makes no sense, and answered with 400.
struct BadRequest {
    QString message;
};

// An empty body counts as {}.
QJsonValue parseJsonBody(const QByteArray &body);

template <typename Enum>
Enum namedChoice(const QString &key, const QString &name)
{
    if (const auto value = fromName<Enum>(name))
        return *value;
    throw BadRequest{QString("%1 must be one of: %2.").arg(key, allNames<Enum>().join(", "))};
}

// The members of a JSON body, or the parameters of a query string, read by type. An unknown key is an error.
class RequestFields {
public:
    static RequestFields ofBody(const QByteArray &body, const QStringList &knownKeys);
    static RequestFields ofQuery(const QByteArray &query, const QStringList &knownKeys);

    // Nothing where the key is absent or null.
    std::optional<QString> text(const QString &key) const;
    std::optional<QStringList> texts(const QString &key) const;
    std::optional<bool> flag(const QString &key) const;
    std::optional<qint64> number(const QString &key, qint64 lowest, qint64 highest) const;
    std::optional<QJsonObject> object(const QString &key) const;

    template <typename Enum>
    std::optional<Enum> choice(const QString &key) const
    {
        const auto name = text(key);
        return name ? std::optional(namedChoice<Enum>(key, *name)) : std::nullopt;
    }

    QString requiredText(const QString &key) const;

private:
    RequestFields(QJsonObject fields, const QStringList &knownKeys, bool numbersAreText);

    std::optional<QJsonValue> ofType(const QString &key, QJsonValue::Type type, const QString &expected) const;

    QJsonObject m_fields;
    bool m_numbersAreText;
};

} // namespace bridge
