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

// Long words also match inside others, as in "emailaddress"; short ones only where a word begins or ends.
const std::vector<SensitiveWords> &sensitiveWords()
{
    static const std::vector<SensitiveWords> words{
        {ColumnMode::Redact, true,
         QRegularExpression(
             R"(\b(?:id|identity) ?card|\bssn(?:num|no\b)|ssns?\b|social ?security|passport|national ?id\b)"
             R"(|^id ?(?:number|no)$|身份证|身分證|证件号|护照|護照|社保号)")},
        {ColumnMode::Redact, false,
         QRegularExpression(
             R"((?:(?<!dis|score|wild|post|flash)card|\bcc) ?(?:num|no\b|nr\b)|(?:credit|debit|bank) ?card)"
             R"(|\biban|(?<!tal)iban\b|\bcv[vc]\b|卡号|卡號|银行卡|信用卡|银行账号)")},
        {ColumnMode::Redact, false,
         QRegularExpression(
             R"(pass ?word|passwd|passphrase|\bpwd|pwd\b|\bpw\b|\buser ?pass\b|\bpass ?hash|secret(?!ar|ion))"
             R"(|token(?!s\b|i[sz])|(?:access|auth|api|refresh) ?tokens|salar(?:y|ies))"
             R"(|\b(?:api|private|access|session) ?key\b)"
             R"(|密码|密碼|口令|密钥|秘钥|令牌|工资|工資|薪资|薪資|薪水|薪酬|月薪|年薪)")},
        {ColumnMode::Partial, false,
         QRegularExpression(
             R"((?<!micro|head|ear|saxo|mega|smart|\bi|\bi )phone(?!t|me)|(?<!auto|snow)mobile)"
             R"(|\b(?:home|work|office)?tel(?:\b|no\b|nr\b|num|efon)|\b(?:tele|home|work|office)?fax)"
             R"(|\b(?:cell|contact) ?(?:number|num|no)\b|(?<!voic)email|\be mail|\bmail(?: ?address)?$)"
             R"(|手机|手機|电话|電話|传真|傳真|座机|邮箱|郵箱|电子邮件|電子郵件|^邮件$|邮件地址|联系方式)")},
    };
    return words;
}

// Flags, counts, dates and kinds say something about a phone or a token without being one.
bool isAboutIt(const QString &words, const QRegularExpressionMatch &match)
{
    static const QRegularExpression leading(R"(\b(?:is|has|can|should|must|allow|use|receive|number of|count)\b|是否)");
    static const QRegularExpression plural(R"(^num \w+s$)"); // In French, "num tel" is the number itself.
    static const QRegularExpression trailing(
        R"(\b(?:verified|confirmed|validated|valid|enabled|allowed|required|bounced|count|cnt|sessions|type|kind|status)"
        R"(|at|on|(?<!to )date|(?<!full |part |day |night )time|expires|expiry|expiration|sent|opened|opt ?in|opt ?out)"
        R"(|consent|flag|length|limit|usage|used|brand|model|os|version|subject|template|campaign|notifications)"
        R"(|currency|symbol)$|(?:类型|状态|时间|日期|数量|次数|品牌|型号|验证)$)");
    return words.first(match.capturedStart()).contains(leading) || words.contains(plural)
           || words.sliced(match.capturedEnd()).contains(trailing);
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
    if (column.type.startsWith("bool", Qt::CaseInsensitive)
        || column.type.compare("tinyint(1)", Qt::CaseInsensitive) == 0)
        return ColumnMode::Clear;

    const bool isRowNumber = words.endsWith(" id") && column.type.contains("int", Qt::CaseInsensitive);
    for (const SensitiveWords &sensitive : sensitiveWords()) {
        const QRegularExpressionMatch match = sensitive.pattern.match(words);
        if (match.hasMatch() && (sensitive.identifies || !isRowNumber) && !isAboutIt(words, match))
            return sensitive.mode;
    }
    return ColumnMode::Clear;
}

ColumnMode modeByValues(const ColumnSchema &column, const QStringList &values)
{
    static const QRegularExpression email(R"((?:^|<)[^\s@<>/:]+@[^\s@<>/:]+\.\p{L}{2,}>?$)");
    // With a country code, or with an area code in brackets. One dot alone makes it an amount.
    static const QRegularExpression certainPhone(
        R"(^(?!\+\d+\.\d+$)(?:\+[1-9]|\(\d{2,4}\))(?:[ ().-]*\d){7,14}(?: ?(?:x|ext\.?) ?\d+)?$)");
    // Chinese, North American, and with a trunk prefix. A reference number could look like these too.
    static const QRegularExpression likelyPhone(
        R"(^(?:1[3-9]\d[ -]?\d{4}[ -]?\d{4}|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4})"
        R"(|(?=(?:\D?\d){10,12}$)0[1-9]\d{0,3}(?:[ -]\d{2,8}){1,4})$)");
    static const QRegularExpression referenceName(
        R"(\b(?:id|order|invoice|sku|code|ref|reference|serial|tracking|amount|total|price|size|bytes|revenue|sales|views)"
        R"(|count|balance|cents|value|cost|population)\b|单号|编号|金额)");

    const bool mayBeReference = spacedWords(column.name).contains(referenceName);
    const auto count = [&](const QRegularExpression &pattern) {
        return std::ranges::count_if(values, [&](const QString &value) { return value.contains(pattern); });
    };
    // Real columns mix addresses with "n/a", names and numbers of other shapes. Among plain numbers, though, a few in
    // the range of phone numbers mean nothing.
    const bool isNumber = column.type.contains("int", Qt::CaseInsensitive);
    const auto hits = count(email) + count(certainPhone) + (mayBeReference ? 0 : count(likelyPhone));
    return hits > 0 && hits * 4 >= values.size() * (isNumber ? 3 : 1) ? ColumnMode::Partial : ColumnMode::Clear;
}

} // namespace bridge
