#pragma once

#include "guard/sources/sqlite/connection.h"
#include "guard/sources/sqlite/schema_reader.h"

namespace bridge::sqlite {

// Rows read through an index come in the order of its columns, so `SELECT name` could list people by salary. That
// holds for stored indexes, and for the automatic ones that SQLite builds for a join out of every column in use.
// Forbidding indexes outright would make joins quadratic, so this looks at the plan, and takes only the precautions
// that it calls for.
Precautions findPrecautions(Connection &connection, const FileSchema &schema, const ProjectedQuery &query,
                            const std::vector<Parameter> &parameters);

} // namespace bridge::sqlite
