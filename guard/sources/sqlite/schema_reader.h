#pragma once

#include "guard/sources/sqlite/handles.h"

namespace bridge::sqlite {

struct FileSchema {
    QByteArray digest;
    Schema tables;            // By name, without SQLite's own tables and the shadow tables of virtual ones.
    QSet<QString> objectKeys; // Of everything in the file.
    QHash<qint64, QString> objectByRootPage; // Tables and indexes.
};

// Changes whenever readSchema() would give something else.
QByteArray schemaDigest(sqlite3 *database);

FileSchema readSchema(sqlite3 *database);

} // namespace bridge::sqlite
