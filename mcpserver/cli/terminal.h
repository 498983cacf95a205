#pragma once

#include <QStringList>

#include <vector>

// All that the commands print goes through here, as UTF-8. Characters that could drive a terminal, forge a line
// or reorder one are shown as escapes, so stored text needs no care from the caller.
namespace bridge::cli {

void printLine(const QString &line = {});
void printLines(const QStringList &lines);
void printError(const QString &line); // To stderr.
void printJson(const QByteArray &compactJson);
void flushOutput(); // Throws Failure if any output was lost.

bool inputIsTerminal();

// Lines with the cells of `rows` in columns. The last column may be of any length.
QStringList aligned(const std::vector<QStringList> &rows, const QString &indent = {});

// "1 table", "2 tables"
QString counted(qint64 count, const QString &noun);

} // namespace bridge::cli
