#include "guard/policy/default_modes.h"

#include <QRegularExpression>

#include <algorithm>

namespace bridge {
namespace {

// "sbCustEmail2" becomes "sb cust email 2".
QString spacedWords(const QString &name)
{
    static const QRegularExpression boundary(
        R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L}))"
        R"(|(?<=[A-Za-z])(?=\p{Han})|(?<=\p{Han})(?=[A-Za-z]))");
    return name.split(boundary, Qt::SkipEmptyParts).join(u' ').toLower();
}

struct SensitiveWords {
    ColumnMode mode;
    bool identifies; // "passport id" is the number itself, while "phone id" points at a row.
    QRegularExpression pattern;
};

// Long words also match inside others, as in "emailaddress"; short ones only alone or with a usual ending.
const std::vector<SensitiveWords> &sensitiveWords()
{
    static const std::vector<SensitiveWords> words{
        {ColumnMode::Redact, true,
         QRegularExpression(R"(\b(?:id|identity) ?card|\bssns?(?:\b|num|no\b)|social ?security|passport|national ?id\b)"
                            R"(|(?:card|\bcc) ?(?:num|no\b|nr\b)|(?:credit|debit|bank) ?card|\biban|\bcv[vc]\b)"
                            R"(|身份证|身分證|证件号|护照|護照|卡号|卡號|银行卡|信用卡|社保号|银行账号)")},
        {ColumnMode::Redact, false,
         QRegularExpression(
             R"(pass ?word|passwd|passphrase|\bpwd|pwd\b|secret(?!ar|ion)|token(?!s\b|i[sz])|salar(?:y|ies))"
             R"(|(?:access|auth|api|refresh) ?tokens|\b(?:api|private) ?key)"
             R"(|密码|密碼|口令|密钥|秘钥|令牌|工资|工資|薪资|薪資|薪水|薪酬|月薪|年薪)")},
        {ColumnMode::Partial, false,
         QRegularExpression(R"((?<!micro|head|ear|saxo|mega|smart|\bi|\bi )phone(?!t|me)|(?<!auto|snow)mobile)"
                            R"(|\btel(?:\b|no\b|nr\b|num|efon)|\b(?:tele)?fax|fax\b|(?<!voic)email|\be mail)"
                            R"(|手机|手機|电话|電話|传真|傳真|座机|邮箱|郵箱|电子邮件|電子郵件|联系方式)")},
    };
    return words;
}

// Flags, counts, dates and kinds say something about a phone or a token without being one.
bool isAboutIt(QStringView before, QStringView after)
{
    static const QRegularExpression leading(R"(^(?:is|has|can|should|allow|use|num|number of|count)\b|是否)");
    static const QRegularExpression trailing(
        R"((?:\b|^)(?:verified|confirmed|validated|valid|enabled|allowed|required|count|cnt|type|kind|status|at|on|date)"
        R"(|time|expires|expiry|expiration|sent|opened|in|out|consent|flag|length|limit|usage|used|brand|model|os)"
        R"(|version|subject|template|campaign|notifications)$|(?:类型|状态|时间|日期|数量|次数|品牌|型号|验证)$)");
    return leading.match(before.toString()).hasMatch() || trailing.match(after.toString()).hasMatch();
}

bool containsOwnerWord(const QString &words, const QString &ownerWord)
{
    const QString wanted = spacedWords(ownerWord);
    if (wanted.isEmpty())
        return false;
    // Chinese has no spaces to match at.
    return wanted.front().script() == QChar::Script_Han ? words.contains(wanted)
                                                        : (u' ' + words + u' ').contains(u' ' + wanted + u' ');
}

} // namespace

ColumnMode modeByName(const ColumnSchema &column, const QStringList &ownerWords)
{
    const QString words = spacedWords(column.name);
    if (std::ranges::any_of(ownerWords, [&](const QString &word) { return containsOwnerWord(words, word); }))
        return ColumnMode::Redact;
    if (column.type.startsWith("bool", Qt::CaseInsensitive))
        return ColumnMode::Clear;

    const bool isRowNumber = words.endsWith(" id") && column.type.contains("int", Qt::CaseInsensitive);
    for (const SensitiveWords &sensitive : sensitiveWords()) {
        const QRegularExpressionMatch match = sensitive.pattern.match(words);
        if (match.hasMatch() && (sensitive.identifies || !isRowNumber)
            && !isAboutIt(QStringView(words).first(match.capturedStart()),
                          QStringView(words).sliced(match.capturedEnd())))
            return sensitive.mode;
    }
    return ColumnMode::Clear;
}

ColumnMode modeByValues(const ColumnSchema &column, const QStringList &values)
{
    static const QRegularExpression email(R"(^[^\s@<>/:]+@[^\s@<>/:]+\.\p{L}{2,}$)");
    // With a country code, or with an area code in brackets.
    static const QRegularExpression certainPhone(R"(^(?:\+[1-9]|\(\d{2,4}\))(?:[ ()-]*\d){7,14}$)");
    // A reference number could look like these too.
    static const QRegularExpression likelyPhone(
        R"(^(?:1[3-9]\d[ -]?\d{4}[ -]?\d{4}|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4})$)");
    static const QRegularExpression referenceName(
        R"(\b(?:id|order|invoice|sku|code|ref|reference|serial|tracking|amount|total|price|size|bytes)\b|单号|编号|金额)");

    const bool mayBeReference = spacedWords(column.name).contains(referenceName);
    const auto hits = std::ranges::count_if(values, [&](const QString &value) {
        return value.contains(email) || value.contains(certainPhone)
               || (!mayBeReference && value.contains(likelyPhone));
    });
    constexpr int oneIn = 4; // Real columns mix addresses with "n/a", names and numbers of other shapes.
    return hits > 0 && hits * oneIn >= values.size() ? ColumnMode::Partial : ColumnMode::Clear;
}

} // namespace bridge
