#pragma once

#include <QJsonObject>
#include <QProcessEnvironment>
#include <QTemporaryDir>
#include <QTest>

namespace bridge::test {

struct Outcome {
    int exitCode = -1;
    QString output;
    QString errors;

    QJsonObject json() const;
};

// Runs the real bridgemcp-server in a folder of its own, which also holds its home and its data folder.
class Shell {
public:
    Shell();

    QString path(const QString &name) const { return m_folder.filePath(name); }
    QProcessEnvironment &environment() { return m_environment; }

    Outcome run(const QStringList &arguments, const QByteArray &input = {}) const;

    // For a command that has to succeed: its output, with each run of white space as one space.
    QString say(const QStringList &arguments) const;

    QJsonObject query(const QString &sql) const;
    QList<QJsonObject> auditRecords(const QStringList &options = {}) const;

private:
    QTemporaryDir m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
};

} // namespace bridge::test

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString &wholeText = (text);                                                                             \
        QVERIFY2(wholeText.contains(part), qUtf8Printable(wholeText));                                                 \
    } while (false)
