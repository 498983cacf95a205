#include "guard/sources/source.h"

#include "guard/sources/sqlite/sqlite_source.h"

namespace bridge {

std::unique_ptr<Source> makeSource(const SourceConfig &config)
{
    switch (config.kind) {
    case SourceKind::Sqlite:
        return std::make_unique<sqlite::FileSource>(config);
    }
    Q_UNREACHABLE();
}

const sql::Dialect &dialectOf(SourceKind kind)
{
    switch (kind) {
    case SourceKind::Sqlite:
        return sql::sqliteDialect();
    }
    Q_UNREACHABLE();
}

} // namespace bridge
