#pragma once

#include "app/sources/policy_facts.h"
#include "app/widgets/badge.h"

#include <QCoreApplication>

namespace bridge {

// Policy in the owner's words.
class PolicyText {
    Q_DECLARE_TR_FUNCTIONS(PolicyText)

public:
    static Pill modePill(ColumnMode mode);
    static QString modeChoice(ColumnMode mode); // With an example, for a menu.

    // What is unusual about a table or a column: a pill with no text, and no sentence, if nothing is.
    static Pill statusPill(const TableOverview &table);
    static Pill statusPill(const TableOverview &table, size_t column);
    static QString explanation(const TableOverview &table);
    static QString explanation(const TableOverview &table, size_t column);

    static QString summary(const PolicyCounts &counts);
    static QString maskedNames(const SourceOverview &source); // The first few.
    static QString obstacleLines(const std::vector<Obstacle> &obstacles);

    // The guard words a problem with a file for the AI, which cannot mend it.
    static QString trouble(const Problem &problem);

private:
    static Pill unusual(bool awaitsReview, bool heldBack, bool overridden);
    static QString unusualBecause(const QString &name, bool heldBack, bool overridden,
                                  const std::vector<Cause> &causes);
    static QString listOf(const std::vector<Cause> &causes);
};

} // namespace bridge
