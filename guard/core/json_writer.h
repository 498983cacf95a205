#pragma once

#include <QByteArray>
#include <QJsonValue>
#include <QStringList>

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace bridge {

// Writes compact JSON with its keys in the order given, which QJsonObject cannot do.
class JsonWriter {
public:
    JsonWriter &beginObject();
    JsonWriter &endObject();
    JsonWriter &beginArray();
    JsonWriter &endArray();
    JsonWriter &key(QByteArrayView name);

    JsonWriter &null();
    JsonWriter &boolean(bool value);
    JsonWriter &integer(qint64 value);
    JsonWriter &real(double finiteValue); // The shortest digits that read back as the same number.
    JsonWriter &text(const QString &value);
    JsonWriter &texts(const QStringList &values);
    JsonWriter &utf8(QByteArrayView value); // Bytes that are not UTF-8 become U+FFFD.
    JsonWriter &json(const QJsonValue &value);
    JsonWriter &raw(QByteArrayView encodedValue);

    qsizetype size() const { return qsizetype(m_buffer.GetSize()); }
    QByteArrayView view() const { return {m_buffer.GetString(), size()}; }
    QByteArray bytes() const { return view().toByteArray(); }
    void clear();

private:
    char *nextValue(qsizetype bytes);

    rapidjson::StringBuffer m_buffer;
    rapidjson::Writer<rapidjson::StringBuffer> m_writer{m_buffer};
};

} // namespace bridge
