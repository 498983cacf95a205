#include "guard/core/result.h"
#include "mcpserver/connect/config_text.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace bridge {
namespace {

// Byte offsets of one `"key": value`.
struct JsonMember {
    QString key;
    qsizetype spaceBegin; // Of the white space before the key.
    qsizetype keyBegin;
    qsizetype valueBegin;
    qsizetype valueEnd;
};

// Edits JSON by splicing its text, so that the order, numbers and layout of everything else survive.
class JsonText {
public:
    JsonText(QString path, const QByteArray &text) : m_path(std::move(path))
    {
        const qsizetype start = byteOrderMarkSize(text);
        setText(text.sliced(start).trimmed().isEmpty() ? text.first(start) + "{}\n" : text);
        m_root = skipSpace(start);
        const qsizetype end = skipSpace(skipValue(m_root));
        if (end != m_text.size())
            failAt(end, rapidjson::kParseErrorDocumentRootNotSingular);
    }

    const QByteArray &text() const { return m_text; }

    // Undefined if it is not there.
    QJsonValue value(const QStringList &path) const
    {
        const auto member = find(path);
        return member ? decode(member->valueBegin, member->valueEnd) : QJsonValue(QJsonValue::Undefined);
    }

    // Creates the objects on the way.
    void set(const QStringList &path, const QByteArray &value)
    {
        if (const auto member = find(path))
            return splice(member->valueBegin, member->valueEnd, value);
        const QStringList parent = path.first(path.size() - 1);
        if (!parent.isEmpty() && !find(parent))
            set(parent, "{}");

        const qsizetype object = objectAt(parent);
        const std::vector<JsonMember> siblings = members(object);
        const QByteArray member = quotedText(path.last()) + ": " + value;
        if (siblings.empty())
            splice(object + 1, skipSpace(object + 1), newLine(path.size()) + member + newLine(parent.size()));
        else
            splice(siblings.back().valueEnd, siblings.back().valueEnd, ',' + spaceBefore(siblings.back()) + member);
    }

    void remove(const QStringList &path)
    {
        while (const auto member = find(path)) {
            const qsizetype next = skipSpace(member->valueEnd);
            if (m_text[member->spaceBegin - 1] == ',')
                splice(member->spaceBegin - 1, member->valueEnd, {});
            else
                splice(member->spaceBegin, m_text[next] == ',' ? next + 1 : next, {});
        }
    }

private:
    void setText(const QByteArray &text)
    {
        m_text = text;
        // JavaScript writes halves of surrogate pairs, which RapidJSON refuses. Its copy has other escapes there.
        m_scanned = QByteArray(text).replace("\\ud", "\\u0").replace("\\uD", "\\u0");
    }

    void splice(qsizetype begin, qsizetype end, const QByteArray &replacement)
    {
        setText(m_text.first(begin) + replacement + m_text.sliced(end));
    }

    [[noreturn]] void failAt(qsizetype offset, rapidjson::ParseErrorCode error) const
    {
        const QString cause = m_text.mid(offset, 1) == "/"
                                  ? QCoreApplication::translate("Connect", "JSON does not allow comments.")
                                  : QString::fromLatin1(rapidjson::GetParseError_En(error));
        fail(Reason::ConfigBroken, {m_path, QString::number(m_text.left(offset).count('\n') + 1), cause});
    }

    qsizetype skipSpace(qsizetype at) const
    {
        while (at < m_text.size() && std::string_view(" \t\r\n").find(m_text[at]) != std::string_view::npos)
            ++at;
        return at;
    }

    qsizetype skipValue(qsizetype at) const
    {
        constexpr unsigned flags =
            rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag;
        rapidjson::MemoryStream stream(m_scanned.constData() + at, size_t(m_scanned.size() - at));
        rapidjson::BaseReaderHandler<> ignoreAll;
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, ignoreAll);
        if (result.IsError())
            failAt(at + qsizetype(result.Offset()), result.Code());
        return at + qsizetype(stream.Tell());
    }

    QJsonValue decode(qsizetype begin, qsizetype end) const
    {
        return QJsonDocument::fromJson('[' + m_text.sliced(begin, end - begin) + ']').array().at(0);
    }

    std::vector<JsonMember> members(qsizetype object) const
    {
        if (m_text[object] != '{')
            fail(Reason::ConfigNotEditable, {m_path});
        std::vector<JsonMember> found;
        for (qsizetype separator = object; m_text[separator] != '}'; separator = skipSpace(found.back().valueEnd)) {
            const qsizetype keyBegin = skipSpace(separator + 1);
            if (m_text[keyBegin] == '}')
                break;
            const qsizetype keyEnd = skipValue(keyBegin);
            const qsizetype valueBegin = skipSpace(skipSpace(keyEnd) + 1);
            found.push_back(
                {decode(keyBegin, keyEnd).toString(), separator + 1, keyBegin, valueBegin, skipValue(valueBegin)});
        }
        return found;
    }

    // Of members with the same key, the last, which is the one that clients read.
    std::optional<JsonMember> find(const QStringList &path) const
    {
        std::optional<JsonMember> found;
        for (const QString &key : path) {
            const std::vector<JsonMember> all = members(found ? found->valueBegin : m_root);
            const auto last =
                std::find_if(all.rbegin(), all.rend(), [&](const JsonMember &member) { return member.key == key; });
            if (last == all.rend())
                return std::nullopt;
            found = *last;
        }
        return found;
    }

    qsizetype objectAt(const QStringList &path) const { return path.isEmpty() ? m_root : find(path)->valueBegin; }

    QByteArray spaceBefore(const JsonMember &member) const
    {
        return m_text.sliced(member.spaceBegin, member.keyBegin - member.spaceBegin);
    }

    // In the file's own indentation. Nothing in a file that is all on one line.
    QByteArray newLine(qsizetype depth) const
    {
        const std::vector<JsonMember> top = members(m_root);
        const QByteArray space = top.empty() ? "\n  " : spaceBefore(top.front());
        if (!space.contains('\n'))
            return {};
        return lineEndingOf(m_text) + space.sliced(space.lastIndexOf('\n') + 1).repeated(depth);
    }

    QString m_path;
    QByteArray m_text;
    QByteArray m_scanned;
    qsizetype m_root = 0;
};

class JsonConfig : public ConfigText {
public:
    JsonConfig(JsonText json, TypeKey typeKey) : m_json(std::move(json)), m_typeKey(typeKey) {}

    std::optional<ServerEntry> entry() const override
    {
        const QJsonValue value = m_json.value(m_entryPath);
        if (value.isUndefined())
            return std::nullopt;
        ServerEntry entry{{value["command"].toString(), value["args"].toVariant().toStringList()}};
        const QJsonObject environment = value["env"].toObject();
        for (const QString &name : environment.keys())
            entry.environment[name] = environment[name].toString();
        return entry;
    }

    QByteArray withEntry(const ServerCommand &command) const override
    {
        JsonText json = m_json;
        if (entry().value_or(ServerEntry()).command.program.isEmpty())
            json.set(m_entryPath, "{}");
        if (m_typeKey == TypeKey::Written)
            json.set(m_entryPath + QStringList("type"), quotedText("stdio"));
        json.set(m_entryPath + QStringList("command"), quotedText(command.program));
        json.set(m_entryPath + QStringList("args"), quotedList(command.arguments));
        return json.text();
    }

    QByteArray withoutEntry() const override
    {
        JsonText json = m_json;
        json.remove(m_entryPath);
        return json.text();
    }

private:
    QStringList m_entryPath{"mcpServers", serverEntryName};
    JsonText m_json;
    TypeKey m_typeKey;
};

} // namespace

std::unique_ptr<ConfigText> parseJsonConfig(const QString &path, const QByteArray &text, TypeKey typeKey)
{
    return std::make_unique<JsonConfig>(JsonText(path, text), typeKey);
}

} // namespace bridge
