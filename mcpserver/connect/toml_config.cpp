#include "guard/core/result.h"
#include "mcpserver/connect/config_text.h"

// toml++ 3.3 asserts things that broken input such as "[#a]" makes false, just before it would report the error.
// With NDEBUG it lets the compiler assume them instead. Neither is wanted.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <set>

namespace bridge {
namespace {

constexpr const char *tomlServersKey = "mcp_servers";

// Counted from 1, the last first.
using LineNumbers = std::set<qsizetype, std::greater<>>;

toml::table parseToml(const QByteArray &text)
{
    return toml::parse(std::string_view(text.constData(), size_t(text.size())));
}

QString tomlText(const toml::node &node)
{
    return QString::fromStdString(node.value_or(std::string()));
}

// The lines that define `node`. Comments between a table's keys are not among them.
void collectLines(const toml::node &node, LineNumbers &lines)
{
    const toml::table *table = node.as_table();
    const bool spread = table && !table->is_inline();
    const toml::source_region &region = node.source();
    for (auto line = region.begin.line; line <= (spread ? region.begin : region.end).line; ++line)
        lines.insert(line);
    if (spread) {
        for (const auto &[key, child] : *table)
            collectLines(child, lines);
    }
}

// toml++ cannot write comments back, so this splices the text, and then parses it to check what it did.
class TomlConfig : public ConfigText {
public:
    TomlConfig(QString path, QByteArray text) : m_path(std::move(path)), m_text(std::move(text))
    {
        try {
            m_root = parseToml(m_text);
        } catch (const toml::parse_error &error) {
            fail(Reason::ConfigBroken,
                 {m_path, QString::number(error.source().begin.line), QString::fromUtf8(error.what())});
        }
    }

    std::optional<ServerEntry> entry() const override
    {
        if (!entryNode())
            return std::nullopt;
        ServerEntry entry{{QString::fromStdString(entryNode()["command"].value_or(std::string())), {}}};
        if (const toml::array *arguments = entryNode()["args"].as_array()) {
            for (const toml::node &argument : *arguments)
                entry.command.arguments << tomlText(argument);
        }
        if (const toml::table *environment = entryNode()["env"].as_table()) {
            for (const auto &[name, value] : *environment)
                entry.environment[QString::fromStdString(std::string(name.str()))] = tomlText(value);
        }
        return entry;
    }

    QByteArray withEntry(const ServerCommand &command) const override
    {
        const TomlConfig edited = checked(entryNode()["command"] ? updated(command) : appended(command));
        if (edited.entry().value_or(ServerEntry()).command != command)
            fail(Reason::ConfigNotEditable, {m_path});
        return edited.m_text;
    }

    QByteArray withoutEntry() const override
    {
        if (!entryNode())
            return m_text;
        LineNumbers doomed;
        collectLines(*entryNode().node(), doomed);
        const qsizetype start = byteOrderMarkSize(m_text);
        QByteArrayList lines = m_text.sliced(start).split('\n');
        // The blank line that set the entry apart goes with it.
        if (const qsizetype above = *doomed.rbegin() - 1; above > 0 && lines[above - 1].trimmed().isEmpty())
            doomed.insert(above);
        for (const qsizetype line : doomed)
            lines.removeAt(line - 1);

        const TomlConfig edited = checked(m_text.first(start) + lines.join('\n'));
        if (edited.entry())
            fail(Reason::ConfigNotEditable, {m_path});
        return edited.m_text;
    }

private:
    toml::node_view<const toml::node> entryNode() const { return m_root[tomlServersKey][serverEntryName]; }

    QByteArray appended(const ServerCommand &command) const
    {
        const QByteArray newLine = lineEndingOf(m_text);
        QByteArray text = withoutEntry();
        if (text.size() > byteOrderMarkSize(text))
            text += text.endsWith('\n') ? newLine : newLine + newLine;
        return text + '[' + tomlServersKey + '.' + serverEntryName + ']' + newLine + "command = "
               + quotedText(command.program) + newLine + "args = " + quotedList(command.arguments) + newLine;
    }

    QByteArray updated(const ServerCommand &command) const
    {
        const TomlConfig half = checked(withValue("command", quotedText(command.program)));
        if (half.entryNode()["args"])
            return half.withValue("args", quotedList(command.arguments));
        const qsizetype commandLine = half.offsetOf({half.entryNode()["command"].node()->source().end.line + 1, 1});
        const QByteArray newLine = lineEndingOf(m_text);
        const QByteArray above = half.m_text.first(commandLine);
        return above + (above.endsWith('\n') ? QByteArray() : newLine) + "args = " + quotedList(command.arguments)
               + newLine + half.m_text.sliced(commandLine);
    }

    QByteArray withValue(const char *key, const QByteArray &value) const
    {
        const toml::source_region &region = entryNode()[key].node()->source();
        return m_text.first(offsetOf(region.begin)) + value + m_text.sliced(offsetOf(region.end));
    }

    // toml++ counts lines and characters from 1.
    qsizetype offsetOf(toml::source_position wanted) const
    {
        toml::source_position position{1, 1};
        for (qsizetype offset = byteOrderMarkSize(m_text); offset < m_text.size(); ++offset) {
            if ((m_text[offset] & 0xC0) == 0x80)
                continue;
            if (!(position < wanted))
                return offset;
            position = m_text[offset] == '\n' ? toml::source_position{position.line + 1, 1}
                                              : toml::source_position{position.line, position.column + 1};
        }
        return m_text.size();
    }

    toml::table allButEntry() const
    {
        toml::table rest = m_root;
        if (toml::table *servers = rest[tomlServersKey].as_table()) {
            servers->erase(serverEntryName);
            if (servers->empty())
                rest.erase(tomlServersKey);
        }
        return rest;
    }

    // An edit stands only if it parses, and everything else means what it meant.
    TomlConfig checked(const QByteArray &text) const
    {
        Result<TomlConfig> edited = attempt([&] { return TomlConfig(m_path, text); });
        if (!edited || edited->allButEntry() != allButEntry())
            fail(Reason::ConfigNotEditable, {m_path});
        return std::move(edited).value();
    }

    QString m_path;
    QByteArray m_text;
    toml::table m_root;
};

} // namespace

std::unique_ptr<ConfigText> parseTomlConfig(const QString &path, const QByteArray &text)
{
    return std::make_unique<TomlConfig>(path, text);
}

} // namespace bridge
