#pragma once

#include "guard/policy/exposure.h"
#include "guard/sql/resolver.h"

namespace bridge {

// A table as the resolver takes it: its declared columns in order, hidden ones too, and then the implicit ones.
// A column is restricted unless it is clear.
sql::Table resolverTable(size_t id, const TableSchema &schema, const TableExposure &exposure,
                         const sql::Dialect &dialect);

bool withholdsColumns(const TableExposure &exposure);

} // namespace bridge
