#pragma once

#include "guard/core/problem.h"

#include <QJsonObject>

#include <vector>

namespace bridge {

inline const QString demoSourceName = QStringLiteral("demo");

// A call on the demo that shows where the guard draws a line.
struct BoundaryCase {
    QString group;
    QString title;
    QString tool;
    QJsonObject arguments;
    std::optional<Code> expected; // With the demo's policy as it starts. Nothing if the call is answered.
};

// Translated, and in the order of their groups.
std::vector<BoundaryCase> boundaryCases();

} // namespace bridge
