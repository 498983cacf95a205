#include "mcpserver/http/request_fields.h"

#include "guard/core/json_values.h"
#include "mcpserver/mcp/json_rpc.h"

#include <QJsonArray>
#include <QUrlQuery>

namespace bridge {
namespace {

[[noreturn]] void rejectValue(const QString &key, const QString &expected)
{
    throw BadRequest{QString("%1 must be %2.").arg(key, expected)};
}

} // namespace

QJsonValue parseJsonBody(const QByteArray &body)
{
    if (body.isEmpty())
        return QJsonObject();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(body, &error);
    if (error.error != QJsonParseError::NoError)
        throw BadRequest{describeJsonError(error)};
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

RequestFields RequestFields::ofBody(const QByteArray &body, const QStringList &knownKeys)
{
    const QJsonValue value = parseJsonBody(body);
    if (!value.isObject())
        rejectValue("The body", "a JSON object");
    return {value.toObject(), knownKeys, false};
}

RequestFields RequestFields::ofQuery(const QByteArray &query, const QStringList &knownKeys)
{
    QJsonObject fields;
    for (const auto &[key, value] :
         QUrlQuery(QString::fromUtf8(query).replace('+', ' ')).queryItems(QUrl::FullyDecoded)) {
        if (fields.contains(key))
            rejectValue(key, "given only once");
        fields[key] = value.isEmpty() ? QJsonValue() : QJsonValue(value);
    }
    return {fields, knownKeys, true};
}

RequestFields::RequestFields(QJsonObject fields, const QStringList &knownKeys, bool numbersAreText)
    : m_fields(std::move(fields)), m_numbersAreText(numbersAreText)
{
    for (const QString &key : m_fields.keys()) {
        if (!knownKeys.contains(key))
            throw BadRequest{QString("There is no key called %1. The keys are: %2.").arg(key, knownKeys.join(", "))};
    }
}

std::optional<QJsonValue> RequestFields::ofType(const QString &key, QJsonValue::Type type,
                                                const QString &expected) const
{
    const QJsonValue value = m_fields[key];
    if (value.isUndefined() || value.isNull())
        return std::nullopt;
    if (value.type() != type)
        rejectValue(key, expected);
    return value;
}

std::optional<QString> RequestFields::text(const QString &key) const
{
    const auto value = ofType(key, QJsonValue::String, "a string");
    if (!value)
        return std::nullopt;
    const QString string = value->toString();
    if (string.contains(QChar::Null) || !string.isValidUtf16())
        rejectValue(key, "valid Unicode without NUL characters");
    return string;
}

QString RequestFields::requiredText(const QString &key) const
{
    if (const auto value = text(key))
        return *value;
    throw BadRequest{QString("%1 is required.").arg(key)};
}

std::optional<QStringList> RequestFields::texts(const QString &key) const
{
    const QString expected = "a list of strings";
    const auto value = ofType(key, QJsonValue::Array, expected);
    if (!value)
        return std::nullopt;
    QStringList strings;
    for (const auto &element : value->toArray()) {
        if (!element.isString())
            rejectValue(key, expected);
        strings << element.toString();
    }
    return strings;
}

std::optional<bool> RequestFields::flag(const QString &key) const
{
    const auto value = ofType(key, QJsonValue::Bool, "true or false");
    return value ? std::optional(value->toBool()) : std::nullopt;
}

std::optional<qint64> RequestFields::number(const QString &key, qint64 lowest, qint64 highest) const
{
    const QString expected = highest == std::numeric_limits<qint64>::max()
                                 ? QString("a whole number, %1 or more").arg(lowest)
                                 : QString("a whole number from %1 to %2").arg(lowest).arg(highest);
    const auto value = ofType(key, m_numbersAreText ? QJsonValue::String : QJsonValue::Double, expected);
    if (!value)
        return std::nullopt;
    bool isWhole = isWholeNumber(*value);
    const qint64 whole = m_numbersAreText ? value->toString().toLongLong(&isWhole) : value->toInteger();
    if (!isWhole || whole < lowest || whole > highest)
        rejectValue(key, expected);
    return whole;
}

std::optional<QJsonObject> RequestFields::object(const QString &key) const
{
    const auto value = ofType(key, QJsonValue::Object, "an object");
    return value ? std::optional(value->toObject()) : std::nullopt;
}

} // namespace bridge
