#pragma once

#include "guard/gateway/owner.h"

namespace bridge::cli {

// Who set the columns' modes, which is the reason to give for them.
enum class ModesSetBy { Policy, Detection };

// What the AI gets of a source and what it does not, with the reasons, and what awaits the owner's review.
QStringList policyReport(const SourceOverview &source, ModesSetBy modesSetBy = ModesSetBy::Policy);

// What `changes` did: to the tables and columns that they name, and to all that follows from those.
QStringList changeReport(const std::vector<TableChange> &changes, const SourceOverview &before,
                         const SourceOverview &after);

// The tables and columns that await review.
qsizetype reviewCount(const SourceOverview &source);

} // namespace bridge::cli
