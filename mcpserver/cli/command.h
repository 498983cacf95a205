#pragma once

#include "guard/gateway/owner.h"
#include "guard/gateway/workspace.h"

class QCommandLineParser;

namespace bridge::cli {

constexpr int exitSuccess = 0;
constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

// Thrown for a command line that makes no sense. It is printed with a pointer to --help.
struct UsageError {
    QString message;
};

struct Option {
    enum class Count { Optional, Required, Repeatable };

    QString name;      // Without its dashes.
    QString valueName; // Empty for a switch.
    QString help;
    Count count = Count::Optional;
};

// What the user typed, already checked against the command's operands and options.
class Invocation {
public:
    Invocation(const QCommandLineParser &parser, QStringList operands);

    const QStringList &operands() const { return m_operands; }

    bool has(const QString &option) const;
    QString value(const QString &option) const;
    QStringList values(const QString &option) const;
    std::optional<int> number(const QString &option, NumberRange range) const;

    // Opened at first use, from --data-dir and --env-file.
    Workspace &workspace();
    Owner owner() { return {workspace(), Origin::Cli}; }

private:
    const QCommandLineParser &m_parser;
    QStringList m_operands;
    std::unique_ptr<Workspace> m_workspace;
};

struct Command {
    QString name;         // One word, or a group and a word: "source add".
    QStringList operands; // As help shows them. [NAME] may be left out, and NAME... repeated.
    QString summary;      // One line, for lists of commands.
    QString details;      // For its own help, which wraps each line that is not indented.
    std::vector<Option> options;
    int (*run)(Invocation &); // Gives the exit code. It may throw Failure or UsageError.
};

// The value of an enum that the user named as `what`.
template <typename Enum>
Enum choice(const QString &what, const QString &name)
{
    if (const auto value = fromName<Enum>(name))
        return *value;
    throw UsageError{QString("%1 cannot be \"%2\". Choose from: %3.").arg(what, name, allNames<Enum>().join(", "))};
}

} // namespace bridge::cli
