#pragma once

#include "guard/policy/policy.h"

namespace bridge {

// The mode that a column starts with, from its name. `ownerWords` are redacted beside the built-in ones.
ColumnMode modeByName(const ColumnSchema &column, const QStringList &ownerWords);

// Partial if a sample of its values looks like email addresses or phone numbers.
ColumnMode modeByValues(const ColumnSchema &column, const QStringList &values);

} // namespace bridge
