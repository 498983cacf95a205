#include "mcpserver/cli/terminal.h"

#include "guard/core/result.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace bridge::cli {
namespace {

bool drivesTerminal(QChar character)
{
    const char16_t code = character.unicode();
    const bool control = code < 0x20 || (code >= 0x7f && code <= 0x9f);
    const bool separatesOrReorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return control || separatesOrReorders;
}

// The escapes are JSON's own, so compact JSON keeps its meaning.
QString printable(const QString &text)
{
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : text) {
        if (drivesTerminal(character))
            shown += QString::asprintf("\\u%04x", character.unicode());
        else
            shown += character;
    }
    return shown;
}

void writeLine(std::FILE *stream, const QString &line)
{
    const QByteArray bytes = printable(line).toUtf8() + '\n';
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
}

// East Asian characters take two cells.
qsizetype displayWidth(const QString &text)
{
    const QString shown = printable(text);
    return shown.size() + std::count_if(shown.begin(), shown.end(), [](QChar character) {
               const char16_t code = character.unicode();
               return (code >= 0x2e80 && code <= 0xd7a3) || (code >= 0xff01 && code <= 0xff60);
           });
}

} // namespace

void printLine(const QString &line)
{
    writeLine(stdout, line);
}

void printLines(const QStringList &lines)
{
    for (const QString &line : lines)
        printLine(line);
}

void printError(const QString &line)
{
    std::fflush(stdout); // Keeps the order where both go to one place.
    writeLine(stderr, line);
}

void printJson(const QByteArray &compactJson)
{
    printLine(QString::fromUtf8(compactJson));
}

void flushOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        fail(Reason::FileFailed, {"standard output", "it cannot be written."});
}

QStringList aligned(const std::vector<QStringList> &rows, const QString &indent)
{
    // One long name should not push every other row off the screen.
    constexpr qsizetype widest = 40;
    QList<qsizetype> widths;
    for (const QStringList &row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::min(widest, displayWidth(row[column])));
    }
    QStringList lines;
    for (const QStringList &row : rows) {
        QString line = indent;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column] + QString(std::max<qsizetype>(widths[column] - displayWidth(row[column]), 0) + 2, u' ');
        while (line.endsWith(u' '))
            line.chop(1);
        lines << line;
    }
    return lines;
}

QString counted(qint64 count, const QString &noun)
{
    return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

bool inputIsTerminal()
{
#ifdef Q_OS_WIN
    return _isatty(_fileno(stdin)) != 0;
#else
    return isatty(STDIN_FILENO) != 0;
#endif
}

} // namespace bridge::cli
