#include "guard/core/json_writer.h"

#include "guard/core/json_values.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace bridge {

JsonWriter &JsonWriter::beginObject()
{
    m_writer.StartObject();
    return *this;
}

JsonWriter &JsonWriter::endObject()
{
    m_writer.EndObject();
    return *this;
}

JsonWriter &JsonWriter::beginArray()
{
    m_writer.StartArray();
    return *this;
}

JsonWriter &JsonWriter::endArray()
{
    m_writer.EndArray();
    return *this;
}

JsonWriter &JsonWriter::key(QByteArrayView name)
{
    return utf8(name);
}

JsonWriter &JsonWriter::null()
{
    m_writer.Null();
    return *this;
}

JsonWriter &JsonWriter::boolean(bool value)
{
    m_writer.Bool(value);
    return *this;
}

JsonWriter &JsonWriter::integer(qint64 value)
{
    m_writer.Int64(value);
    return *this;
}

JsonWriter &JsonWriter::real(double finiteValue)
{
    // People read 100000 more easily than 1e+05, though that is shorter.
    const double magnitude = std::abs(finiteValue);
    const bool plain = magnitude == 0 || (magnitude >= 1e-6 && magnitude < 1e15);
    std::array<char, 40> digits{};
    const char *end = std::to_chars(digits.data(), digits.data() + digits.size(), finiteValue,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    return raw({digits.data(), end});
}

JsonWriter &JsonWriter::text(const QString &value)
{
    return utf8(value.toUtf8());
}

JsonWriter &JsonWriter::texts(const QStringList &values)
{
    beginArray();
    for (const QString &value : values)
        text(value);
    return endArray();
}

JsonWriter &JsonWriter::utf8(QByteArrayView value)
{
    // Most cells are plain ASCII, which can be copied whole.
    unsigned special = 0;
    for (const char byte : value)
        special |= unsigned(qint8(byte) < ' ') | unsigned(byte == '"') | unsigned(byte == '\\');
    if (!special) {
        char *quoted = nextValue(value.size() + 2);
        *quoted = '"';
        *std::ranges::copy(value, quoted + 1).out = '"';
    } else if (value.isValidUtf8()) {
        m_writer.String(value.data(), rapidjson::SizeType(value.size()));
    } else {
        text(QString::fromUtf8(value));
    }
    return *this;
}

JsonWriter &JsonWriter::json(const QJsonValue &value)
{
    switch (value.type()) {
    case QJsonValue::Bool:
        return boolean(value.toBool());
    case QJsonValue::Double:
        return isWholeNumber(value) ? integer(value.toInteger()) : real(value.toDouble());
    case QJsonValue::String:
        return text(value.toString());
    case QJsonValue::Array:
        beginArray();
        for (const auto &element : value.toArray())
            json(element);
        return endArray();
    case QJsonValue::Object: {
        const QJsonObject object = value.toObject();
        beginObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            text(member.key()).json(member.value());
        return endObject();
    }
    default:
        return null();
    }
}

JsonWriter &JsonWriter::raw(QByteArrayView encodedValue)
{
    std::ranges::copy(encodedValue, nextValue(encodedValue.size()));
    return *this;
}

char *JsonWriter::nextValue(qsizetype bytes)
{
    m_writer.RawValue("", 0, rapidjson::kStringType); // For the comma or the colon.
    return m_buffer.Push(size_t(bytes));
}

void JsonWriter::clear()
{
    m_buffer.Clear();
    m_writer.Reset(m_buffer);
}

} // namespace bridge
