#include "guard/core/result.h"
#include "mcpserver/connect/config_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace bridge;

class ConfigTextTest : public QObject {
    Q_OBJECT

    const ServerCommand m_command{"/bin/s", {"-d", "数"}};

    static std::unique_ptr<ConfigText> parse(const QByteArray &text)
    {
        return QByteArray(QTest::currentDataTag()).startsWith("toml") ? parseTomlConfig("file", text)
                                                                      : parseJsonConfig("file", text, TypeKey::Omitted);
    }

    // In `before` and `after`, ' stands for ", and ENTRY for the keys of a compact entry.
    static void row(const char *name, const QByteArray &before, const QByteArray &after)
    {
        const auto spelled = [](QByteArray text) {
            return text.replace("ENTRY", "'command': '/bin/s','args': ['-d', '数']")
                .replace("TABLE", "[mcp_servers.bridgemcp]\ncommand = '/bin/s'\nargs = ['-d', '数']\n")
                .replace('\'', '"');
        };
        QTest::newRow(name) << spelled(before) << spelled(after);
    }

    static void addColumns()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
    }

private slots:
    void addsAndRemovesWithoutTouchingTheRest_data()
    {
        addColumns();
        row("json: order and numbers",
            "{'z':1.10,'mcpServers':{'b':{},'a':{'n':12345678901234567890123}},'a':[1E5,-0.0]}",
            "{'z':1.10,'mcpServers':{'b':{},'a':{'n':12345678901234567890123},'bridgemcp': {ENTRY}},'a':[1E5,-0.0]}");
        row("json: tabs, CRLF and a byte order mark", "\xEF\xBB\xBF{\r\n\t'mcpServers': {\r\n\t\t'a': {}\r\n\t}\r\n}",
            "\xEF\xBB\xBF{\r\n\t'mcpServers': {\r\n\t\t'a': {},\r\n\t\t'bridgemcp': {\r\n\t\t\t'command': '/bin/s',\r\n"
            "\t\t\t'args': ['-d', '数']\r\n\t\t}\r\n\t}\r\n}");
        row("json: escapes and half a surrogate pair", "{'a':'\\ud83d }\\' \\u00e9\\/','mcpServers':{}}",
            "{'a':'\\ud83d }\\' \\u00e9\\/','mcpServers':{'bridgemcp': {ENTRY}}}");
        row("json: a project's own entry", "{'projects':{'mcpServers':{'bridgemcp':{}}},'mcpServers':{}}",
            "{'projects':{'mcpServers':{'bridgemcp':{}}},'mcpServers':{'bridgemcp': {ENTRY}}}");
        row("json: a repeated key", "{'mcpServers':{},'mcpServers':{}}",
            "{'mcpServers':{},'mcpServers':{'bridgemcp': {ENTRY}}}");
        const QByteArray deep = QByteArray(100000, '[') + QByteArray(100000, ']');
        row("json: deep nesting", "{'a':" + deep + ",'mcpServers':{}}",
            "{'a':" + deep + ",'mcpServers':{'bridgemcp': {ENTRY}}}");

        const QByteArray codex =
            "# mine\nmodel   = 'x' # 好\nn = 1_000\nf = nan\n\n[mcp_servers.a]\nargs = [\n 'a', # b\n]\n";
        row("toml: comments and layout", codex, codex + "\nTABLE");
        row("toml: a header inside a string", "a = '''\nTABLE'''\n", "a = '''\nTABLE'''\n\nTABLE");
        row("toml: CRLF", "a = 1\r\n",
            "a = 1\r\n\r\n[mcp_servers.bridgemcp]\r\ncommand = '/bin/s'\r\nargs = ['-d', '数']\r\n");
        row("toml: empty", "", "TABLE");
    }

    void addsAndRemovesWithoutTouchingTheRest()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QVERIFY(!parse(before)->entry());
        QCOMPARE(parse(before)->withEntry(m_command), after);
        QCOMPARE(parse(after)->entry().value().command, m_command);
        QCOMPARE(parse(after)->withoutEntry(), before);
    }

    void writesTheEntry_data()
    {
        addColumns();
        row("json: blank", " \n",
            "{\n  'mcpServers': {\n    'bridgemcp': {\n      'command': '/bin/s',\n      'args': ['-d', '数']\n    }\n "
            " }\n}\n");
        row("json: no servers yet", "{'a':1}", "{'a':1,'mcpServers': {'bridgemcp': {ENTRY}}}");
        row("json: keeps the owner's keys",
            "{'mcpServers':{'bridgemcp':{'env':{'A':'1'},'command': 'old','args': [ 1 ]},'b':{}}}",
            "{'mcpServers':{'bridgemcp':{'env':{'A':'1'},ENTRY},'b':{}}}");
        row("json: replaces a URL", "{'mcpServers':{'bridgemcp':{'type':'http','url':'u'}}}",
            "{'mcpServers':{'bridgemcp':{ENTRY}}}");
        row("toml: no final newline", "a = 1", "a = 1\n\nTABLE");
        row("toml: keeps the owner's keys",
            "[mcp_servers.'bridgemcp'] # 一\nargs = [\n'旧',\n] # 二\ncommand = '旧' # 三\nenv.A = '1'\n[b]\n",
            "[mcp_servers.'bridgemcp'] # 一\nargs = ['-d', '数'] # 二\ncommand = '/bin/s' # 三\nenv.A = '1'\n[b]\n");
        row("toml: no args yet", "[mcp_servers.bridgemcp]\ncommand = 'old'", "TABLE");
        row("toml: inline", "\xEF\xBB\xBFmcp_servers.bridgemcp = { command = '旧', args = [] }",
            "\xEF\xBB\xBFmcp_servers.bridgemcp = { command = '/bin/s', args = ['-d', '数'] }");
        row("toml: replaces a URL", "[mcp_servers.bridgemcp]\nurl = 'u'\n[b]\n", "[b]\n\nTABLE");
    }

    void writesTheEntry()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(parse(before)->withEntry(m_command), after);
    }

    void removesTheEntry_data()
    {
        addColumns();
        row("json: first", "{'mcpServers':{\n 'bridgemcp':{ENTRY},\n 'a':{}\n}}", "{'mcpServers':{\n 'a':{}\n}}");
        row("json: twice", "{'mcpServers':{'bridgemcp':1,'a':{},'bridge\\u006dcp':{},'b':{}}}",
            "{'mcpServers':{'a':{},'b':{}}}");
        row("toml: with a table further down",
            "a = 1\n\nTABLE\n# of b\n[b]\nc = 1\n[mcp_servers.bridgemcp.env]\nA = '1'\n",
            "a = 1\n\n# of b\n[b]\nc = 1\n");
        row("toml: a list on several lines", "[mcp_servers.bridgemcp]\nargs = [\n'a',\n]\n[b]", "[b]");
        row("toml: dotted keys", "[mcp_servers]\nbridgemcp.command = 'x'\na.command = 'y'\nbridgemcp.args = []\n",
            "[mcp_servers]\na.command = 'y'\n");
    }

    void removesTheEntry()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QCOMPARE(parse(before)->withoutEntry(), after);
    }

    void refuses_data()
    {
        addColumns();
        row("json: cut short", "{\n'a': 1,\n'b': ", "error on line 3");
        row("json: a comment", "{\n// mine\n'a': 1}",
            "line 2, so it is left as it is. Correct it and try again. JSON does");
        row("json: a final comment", "{}\n/* mine */", "does not allow comments");
        row("json: a trailing comma", "{'a': 1,}", "error on line 1");
        row("json: a Windows path with single backslashes", "{'a': 'C:\\Program Files'}", "error on line 1");
        row("json: text after a NUL", QByteArray("{}\0{}", 5), "error on line 1");
        row("json: not UTF-8", "{'a': '\xE9'}", "error on line 1");
        row("json: UTF-16", QByteArray("\xFF\xFE{\0}\0", 6), "error on line 1");
        row("json: a list", "[]", "cannot edit safely");
        row("json: servers in a list", "{'mcpServers': []}", "cannot edit safely");
        row("toml: broken", "a = 1\nb = \n", "error on line 2");
        row("toml: a header without a name", "[#a]\n", "error on line 1");
        row("toml: servers in an inline table", "mcp_servers = { a = { command = 'x' } }\n", "cannot edit safely");
        row("toml: servers in a list", "[[mcp_servers]]\na = 1\n", "cannot edit safely");
        row("toml: an entry that shares its line", "mcp_servers = { bridgemcp = { url = 'u' }, a = {} }\n",
            "cannot edit safely");
    }

    void refuses()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const auto edited = attempt([&] { return parse(before)->withEntry(m_command); });
        QVERIFY(!edited);
        QVERIFY2(edited.problem().message().contains(after), qPrintable(edited.problem().message()));
    }

    void keepsAnyPathAsText_data()
    {
        addColumns();
        row("json", "", "");
        row("toml", "", "");
    }

    void keepsAnyPathAsText()
    {
        const ServerCommand command{"C:\\Users\\张 三\\udemo\\\"a\" 🙂.exe", {"]\n[x] # '", ""}};
        QCOMPARE(parse(parse({})->withEntry(command))->entry().value().command, command);
    }
};

BRIDGE_TEST(ConfigTextTest)
#include "config_text_test.moc"
