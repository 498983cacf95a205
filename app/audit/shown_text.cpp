#include "app/audit/shown_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bridge {

QString revealed(QStringView text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : text) {
        const QChar::Category category = character.category();
        const bool isLayout = character == u'\n' || character == u'\r' || character == u'\t';
        const bool isUnseen = category == QChar::Other_Control || category == QChar::Other_Format
                              || category == QChar::Separator_Line || category == QChar::Separator_Paragraph;
        if (isUnseen && !isLayout)
            shown += QString::asprintf("\\u%04x", unsigned(character.unicode()));
        else
            shown += character;
    }
    return shown;
}

QString oneLine(QStringView text, qsizetype limit)
{
    // Runs of white space do not count, so they cannot push the text out of sight.
    QString line;
    for (const QChar character : text.trimmed()) {
        if (line.size() == limit)
            return revealed(line) + u'…';
        if (!character.isSpace())
            line += character;
        else if (!line.endsWith(u' '))
            line += u' ';
    }
    return revealed(line);
}

QString compactJson(const QJsonValue &value)
{
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(wrapped.sliced(1, wrapped.size() - 2));
}

QString valueText(const QJsonValue &value)
{
    return value.isString() ? value.toString() : compactJson(value);
}

QString cellText(const QJsonValue &value)
{
    if (!value.isArray())
        return value.isUndefined() ? QString() : valueText(value);
    QStringList items;
    for (const QJsonValue item : value.toArray())
        items.append(valueText(item));
    return items.join(", ");
}

QString memberLines(const QJsonObject &object)
{
    QStringList lines;
    for (auto member = object.begin(); member != object.end(); ++member)
        lines << "  " + compactJson(member.key()) + ": " + compactJson(member.value());
    return "{\n" + lines.join(",\n") + "\n}";
}

} // namespace bridge
