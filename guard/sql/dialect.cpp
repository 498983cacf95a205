#include "guard/sql/dialect.h"

#include <algorithm>

namespace bridge::sql {
namespace {

QString enclose(QString text, QChar quote)
{
    return quote + text.replace(quote, QString(2, quote)) + quote;
}

} // namespace

// ASCII only, as in the engines: Ä and ä are different names.
QString Dialect::fold(QStringView spelling) const
{
    QString folded = spelling.toString();
    for (QChar &character : folded) {
        if (character >= u'A' && character <= u'Z')
            character = QChar(character.unicode() + (u'a' - u'A'));
    }
    return folded;
}

QString Dialect::quoteName(const QString &spelling) const
{
    return enclose(spelling, nameQuotes.front());
}

QString Dialect::quoteText(const QString &text) const
{
    return enclose(text, u'\'');
}

QString Dialect::qualify(const QString &table) const
{
    return defaultSchema + u'.' + quoteName(table);
}

bool Dialect::isCatalog(const QString &key) const
{
    return std::ranges::any_of(catalogPrefixes, [&](const QString &prefix) { return key.startsWith(prefix); });
}

} // namespace bridge::sql
