#include "mcpserver/cli/command_line.h"

#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/help.h"
#include "mcpserver/cli/terminal.h"

#include <QCommandLineParser>

namespace bridge::cli {
namespace {

// In the order in which help lists them.
std::vector<Command> allCommands()
{
    return {
        stdioCommand(),        demoCommand(),       connectCommand(),     sourceAddCommand(),
        sourceListCommand(),   sourceShowCommand(), sourceSetCommand(),   sourceRefreshCommand(),
        sourceRemoveCommand(), tableShowCommand(),  tableHideCommand(),   columnSetCommand(),
        callCommand(),         auditListCommand(),  auditVerifyCommand(), settingsListCommand(),
        settingsSetCommand(),  pauseCommand(),      resumeCommand(),      serveCommand(),
    };
}

void parse(QCommandLineParser &parser, const std::vector<Option> &options, const QStringList &arguments)
{
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option &option : options) {
        const QStringList names = option.name == "help" ? QStringList{"help", "h"} : QStringList{option.name};
        parser.addOption({names, {}, option.valueName});
    }
    if (parser.parse(QStringList(programName) + arguments))
        return;
    if (parser.unknownOptionNames().isEmpty())
        throw UsageError{parser.errorText()};
    const QString name = parser.unknownOptionNames().first();
    if (arguments.contains('-' + name))
        throw UsageError{QString("Unknown option -%1. If it is a value, put -- before it.").arg(name)};
    throw UsageError{QString("Unknown option --%1.").arg(name)};
}

// The next word of a command's name and all that follows it, without the global options before it.
QStringList skipGlobalOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    parse(parser, globalOptions(), arguments);
    return parser.positionalArguments();
}

void checkOptions(const QCommandLineParser &parser, const std::vector<Option> &options)
{
    const auto isOption = [&](const QString &text) {
        return std::any_of(options.begin(), options.end(),
                           [&](const Option &option) { return text == "--" + option.name; });
    };
    for (const Option &option : options) {
        if (option.valueName.isEmpty())
            continue;
        const QStringList values = parser.values(option.name);
        if (option.count == Option::Count::Required && values.isEmpty())
            throw UsageError{QString("--%1 %2 is required.").arg(option.name, option.valueName)};
        if (option.count != Option::Count::Repeatable && values.size() > 1)
            throw UsageError{QString("--%1 is given more than once.").arg(option.name)};
        // Otherwise `--description --hidden` would leave every table visible.
        if (std::any_of(values.begin(), values.end(), isOption))
            throw UsageError{QString("Missing value after '--%1'.").arg(option.name)};
    }
}

void checkOperands(const QStringList &given, const QStringList &expected)
{
    if (given.size() < expected.size() && !expected[given.size()].startsWith('['))
        throw UsageError{QString("%1 is missing.").arg(QString(expected[given.size()]).remove("..."))};
    if (given.size() > expected.size() && (expected.isEmpty() || !expected.last().endsWith("...")))
        throw UsageError{QString("\"%1\" is one argument too many.").arg(given[expected.size()])};
}

class Dispatcher {
public:
    int run(QStringList arguments)
    {
        if (arguments.value(0) == "help")
            arguments[0] = "--help";
        readName(arguments);

        const Command *command = namedCommand();
        std::vector<Option> options = globalOptions();
        if (command)
            options.insert(options.end(), command->options.begin(), command->options.end());
        QCommandLineParser parser;
        parse(parser, options, arguments);

        if (parser.isSet("help")) {
            printLines(command && !m_words.isEmpty() ? commandHelp(*command) : groupHelp(name(), m_commands));
            return exitSuccess;
        }
        if (parser.isSet("version")) {
            printLine(programName + " " BRIDGEMCP_VERSION);
            return exitSuccess;
        }
        if (!command)
            throw UsageError{QString("\"%1\" needs one of: %2.").arg(name(), nextWords().join(", "))};

        Invocation invocation(parser, parser.positionalArguments().mid(m_words.size()));
        checkOptions(parser, options);
        checkOperands(invocation.operands(), command->operands);
        return command->run(invocation);
    }

    QString helpCommandLine() const { return (QStringList(programName) + m_words).join(' ') + " --help"; }

private:
    QString name() const { return m_words.join(' '); }

    const Command *namedCommand() const
    {
        const auto found = std::find_if(m_commands.begin(), m_commands.end(),
                                        [this](const Command &command) { return command.name == name(); });
        return found == m_commands.end() ? nullptr : &*found;
    }

    QStringList nextWords() const
    {
        QStringList next;
        for (const Command &command : m_commands) {
            const QStringList words = command.name.split(' ', Qt::SkipEmptyParts);
            if (words.size() > m_words.size() && words.first(m_words.size()) == m_words)
                next << words[m_words.size()];
        }
        next.removeDuplicates();
        return next;
    }

    void readName(QStringList rest)
    {
        for (QStringList choices = nextWords(); !choices.isEmpty(); choices = nextWords()) {
            rest = skipGlobalOptions(rest);
            if (rest.isEmpty())
                return;
            if (!choices.contains(rest.first()))
                throw UsageError{
                    QString("Unknown command \"%1\". Choose from: %2.").arg(rest.first(), choices.join(", "))};
            m_words << rest.takeFirst();
        }
    }

    std::vector<Command> m_commands = allCommands();
    QStringList m_words; // Of the command's name, as far as it has been read.
};

} // namespace

int runCommandLine(const QStringList &arguments)
{
    Dispatcher dispatcher;
    try {
        const int exitCode = dispatcher.run(arguments);
        flushOutput();
        return exitCode;
    } catch (const UsageError &error) {
        printError("Error: " + error.message);
        printError(QString("See \"%1\".").arg(dispatcher.helpCommandLine()));
        return exitUsage;
    } catch (const Failure &failure) {
        printError("Error: " + failure.problem().message());
        return exitFailure;
    }
}

} // namespace bridge::cli
