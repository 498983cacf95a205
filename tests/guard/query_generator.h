#pragma once

#include <QRandomGenerator>
#include <QStringList>

#include <vector>

namespace bridge::test {

// Writes seeded random SQLite queries over the tables of twin_databases.h. Most of them are valid.
class QueryGenerator {
public:
    struct Options {
        int withheldPercent = 0; // How often a name is that of something which the twins' policy withholds.
        bool orderFree = false;  // Only queries whose set of rows does not depend on the plan, and that do not fail.
    };

    QueryGenerator(quint32 seed, Options options) : m_random(seed), m_options(options) {}

    QString next();

private:
    struct Relation {
        QString text; // As written in FROM, without an alias.
        QStringList columns;
        QStringList withheld;
        QString alias;
    };
    using Scope = std::vector<Relation>;

    bool chance(int percent) { return m_random.bounded(100) < percent; }
    int below(qsizetype bound) { return m_random.bounded(int(bound)); }
    QString pick(const QStringList &choices) { return choices[below(choices.size())]; }
    QString fresh(const char *prefix) { return prefix + QString::number(++m_names); }

    Relation query(int depth, const Scope &outer, int width = 0);
    Relation select(int depth, const Scope &outer, int width, bool mayOrder);
    void selectItem(int depth, const Scope &own, const Scope &all, bool grouped, bool mayBeStar, Relation &result,
                    QStringList &items);
    QString from(int depth, const Scope &outer, Scope &own);
    Relation fromItem(int depth, const Scope &outer);
    QString spell(const QString &name);
    QString column(const Scope &scope);
    QString literal();
    QString value(int depth, const Scope &scope);
    QString condition(int depth, const Scope &scope);
    QString aggregate(const Scope &scope);
    QString window(const Scope &scope);

    // Fills %v with a value, %c with a column, %l with a literal and %b with a condition, from left to right.
    QString fill(const QString &pattern, int depth, const Scope &scope);

    QRandomGenerator m_random;
    Options m_options;
    std::vector<Relation> m_commonTables;
    int m_names = 0;
};

} // namespace bridge::test
