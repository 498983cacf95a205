#include "guard/sql/rewriter.h"

#include <algorithm>

namespace bridge::sql {
namespace {

struct Replacement {
    TokenIndex last;
    QString text;
    const TableUse *table = nullptr;
};

using Replacements = std::map<TokenIndex, Replacement>;

QString spellStar(const std::vector<StarColumn> &columns, const Dialect &dialect)
{
    QStringList names;
    for (const StarColumn &column : columns) {
        const QString name = dialect.quoteName(column.name);
        names +=
            (column.qualifier.isEmpty() ? name : dialect.quoteName(column.qualifier) + u'.' + name) + " AS " + name;
    }
    return names.join(", ");
}

Replacements findReplacements(const Statement &statement, const Resolution &resolution)
{
    const Dialect &dialect = *statement.dialect;
    Replacements replacements;
    for (const auto &[first, use] : resolution.tables)
        replacements[first] = {use.item->tokens.last, {}, &use};
    for (const TokenIndex token : resolution.quotedStrings)
        replacements[token] = {token, dialect.quoteText(statement.token(token).unquoted())};
    for (const TokenIndex token : resolution.schemaPrefixes)
        replacements[token] = {token + 1, {}};

    return replacements;
}

// The items whose text changes, by their last token.
std::map<TokenIndex, const SelectItem *> findRelabelled(const Statement &statement, const Resolution &resolution,
                                                        const Replacements &replacements)
{
    std::map<TokenIndex, const SelectItem *> items;
    for (const SelectItem *item : resolution.unnamed) {
        const auto [first, last] = item->tokens;
        const auto tokens = statement.tokens.begin();
        if (replacements.lower_bound(first) != replacements.upper_bound(last)
            || std::any_of(tokens + first + 1, tokens + last + 2, std::mem_fn(&Token::afterComment)))
            items[last] = item;
    }
    return items;
}

} // namespace

std::vector<Substitution> spellStars(const Statement &statement, const Resolution &resolution,
                                     const std::function<bool(const Table &)> &isSubquery)
{
    const auto addsColumns = [&](const StarColumn &column) {
        const TableUse *use = column.use;
        return use && !use->implicitColumns.empty() && !use->item->afterIn && isSubquery(*use->table);
    };
    std::vector<Substitution> spelled;
    for (const auto &[item, columns] : resolution.stars) {
        if (std::ranges::any_of(columns, addsColumns))
            spelled.push_back({item->tokens, spellStar(columns, *statement.dialect)});
    }
    return spelled;
}

Rewritten rewrite(const Statement &statement, const Resolution &resolution,
                  const std::vector<Substitution> &substitutions)
{
    Replacements replacements = findReplacements(statement, resolution);
    for (const Substitution &substitution : substitutions)
        replacements[substitution.tokens.first] = {substitution.tokens.last, substitution.text};
    const auto relabelled = findRelabelled(statement, resolution, replacements);

    Rewritten result;
    QString text;
    text.reserve(statement.sql.size() + 16);
    for (TokenIndex at = statement.queryTokens.first; at <= statement.queryTokens.last; ++at) {
        const Token &token = statement.token(at);
        if (at > statement.queryTokens.first)
            text += token.afterComment ? u" " : QStringView(statement.token(at - 1).text.end(), token.text.begin());

        if (const auto found = replacements.find(at); found == replacements.end()) {
            text += token.text;
        } else {
            const Replacement &replacement = found->second;
            text += u' ';
            if (replacement.table) {
                result.pieces += std::exchange(text, {});
                result.tables.push_back(replacement.table);
            }
            text += replacement.text + u' ';
            at = replacement.last;
        }
        if (const auto item = relabelled.find(at); item != relabelled.end())
            text += " AS " + statement.dialect->quoteName(statement.label(*item->second)) + u' ';
    }
    result.pieces += text;
    return result;
}

QString aliasClause(const Statement &statement, const FromItem &item)
{
    if (item.afterIn)
        return {};
    return " AS " + statement.dialect->quoteName(statement.spelling(item.alias.value_or(item.path.back())));
}

QString assemble(const QStringList &pieces, const std::function<QString(size_t)> &fill)
{
    QString text = pieces.front();
    for (qsizetype index = 1; index < pieces.size(); ++index)
        text += fill(size_t(index - 1)) + pieces[index];
    return text;
}

} // namespace bridge::sql
