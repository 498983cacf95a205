#pragma once

#include "guard/sources/sqlite/handles.h"

namespace bridge::sqlite {

// Some values of each column, from the first rows. Throws Error.
std::vector<QStringList> sampleTable(sqlite3 *database, const TableSchema &table);

} // namespace bridge::sqlite
