#include "mcpserver/connect/config_text.h"

#include "guard/core/json_writer.h"

namespace bridge {

QByteArray quotedText(const QString &text)
{
    return JsonWriter().text(text).bytes();
}

QByteArray quotedList(const QStringList &texts)
{
    QByteArrayList items;
    for (const QString &text : texts)
        items << quotedText(text);
    return '[' + items.join(", ") + ']';
}

QByteArray lineEndingOf(const QByteArray &text)
{
    return text.contains("\r\n") ? "\r\n" : "\n";
}

qsizetype byteOrderMarkSize(const QByteArray &text)
{
    return text.startsWith("\xEF\xBB\xBF") ? 3 : 0;
}

} // namespace bridge
