#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <vector>

namespace bridge {

// One of the owner's changes, as sentences in the present language.
class ChangeSummary {
    Q_DECLARE_TR_FUNCTIONS(ChangeSummary)

public:
    // `arguments` are those of the change's audit record. Lines past `mostLines` are only counted.
    explicit ChangeSummary(const QJsonObject &arguments, size_t mostLines = std::numeric_limits<size_t>::max());

    QString title() const;
    QStringList lines() const;

private:
    enum class Subject { Setting, SourceField, Table, Column };

    // A value is empty on the side where its subject did not exist.
    struct Difference {
        Subject subject;
        QString name;
        QString before;
        QString after;
    };

    void add(const Difference &difference);
    void addMembers(Subject subject, const QJsonObject &before, const QJsonObject &after);
    void addTables(const QJsonObject &before, const QJsonObject &after);

    static QString nameText(const Difference &difference);
    static QString stateText(Subject subject, const QString &state);

    QString m_action;
    size_t m_mostLines;
    std::vector<Difference> m_differences;
    qsizetype m_leftOut = 0;
};

} // namespace bridge
