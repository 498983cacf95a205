#include "guard/sources/sqlite/connection.h"

#include <QFileInfo>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace bridge::sqlite {
namespace {

QString logPath(const QString &path)
{
    return QFileInfo(path).canonicalFilePath() + "-wal";
}

QString uriOf(const QString &path, bool frozen)
{
    const QString slash = path.startsWith(u'/') ? "" : "/";
    return "file://" + slash + QString::fromLatin1(QUrl::toPercentEncoding(path, "/:"))
           + (frozen ? "?immutable=1" : "?mode=ro");
}

// A database in WAL mode that nobody has open needs its two side files made even to be read. In a read-only
// folder that fails, but then the file itself is complete.
bool needsFreezing(const QString &path)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (QFileInfo(file.path()).isWritable() || QFileInfo::exists(logPath(path)))
        return false;
    try {
        const Handle probe(uriOf(path, false));
        Statement(probe, "PRAGMA schema_version").step();
        return false;
    } catch (const Error &error) {
        return error.code == SQLITE_CANTOPEN || error.code == SQLITE_READONLY;
    }
}

} // namespace

Connection::Connection(const QString &path)
    : m_path(path), m_frozen(needsFreezing(path)), m_database(uriOf(path, m_frozen))
{
    constexpr int instructionsBetweenChecks = 500;
    sqlite3_progress_handler(
        m_database, instructionsBetweenChecks,
        [](void *self) {
            const Deadline *deadline = static_cast<Connection *>(self)->m_deadline;
            return int(deadline && deadline->hasPassed());
        },
        this);
    sqlite3_busy_handler(
        m_database,
        [](void *self, int) {
            const Deadline *deadline = static_cast<Connection *>(self)->m_deadline;
            if (!deadline || deadline->hasPassed())
                return 0;
            sqlite3_sleep(1);
            return 1;
        },
        this);
    sqlite3_collation_needed(m_database, this, [](void *self, sqlite3 *, int, const char *name) {
        static_cast<Connection *>(self)->standInForCollation(name);
    });
    sqlite3_set_authorizer(m_database, authorize, this);
    m_versionQuery = Statement(m_database, "PRAGMA schema_version");
}

// The transaction lasts until the statement is reset.
qint64 Connection::beginRead(const Deadline &deadline)
{
    const auto limit = stopAt(deadline);
    m_neededCollation = nullptr;
    m_versionQuery.step();
    return m_versionQuery.integer(0);
}

bool Connection::isCurrent()
{
    const FileStamp now = FileStamp::of(m_path);
    if (!m_stamp) {
        m_stamp = now;
        m_stampIsSettled = now.isSettled();
        m_usesLog = !m_frozen && QFileInfo::exists(logPath(m_path));
        return true;
    }
    return m_stampIsSettled && now == *m_stamp && !(m_frozen && QFileInfo::exists(logPath(m_path)));
}

// With a write-ahead log, checkpoints change the file under a reader by design.
bool Connection::wasOverwritten() const
{
    return !m_usesLog && FileStamp::of(m_path) != m_stamp;
}

// Android declares columns COLLATE LOCALIZED. A table's can be read without it, but a subquery's cannot, so it gets a
// stand-in that turns a real comparison into the error that SQLite would have given.
void Connection::standInForCollation(const char *name)
{
    const auto compare = [](void *collation, int, const void *, int, const void *) {
        const auto *missing = static_cast<const MissingCollation *>(collation);
        missing->connection->m_neededCollation = missing;
        return 0;
    };
    m_missingCollations.push_back({this, QString::fromUtf8(name)});
    sqlite3_create_collation(m_database, name, SQLITE_UTF8, &m_missingCollations.back(), compare);
}

void Connection::checkCollations()
{
    if (const MissingCollation *missing = std::exchange(m_neededCollation, nullptr))
        throw Error{SQLITE_ERROR, "no such collation sequence: " + missing->name
                                      + " (add COLLATE NOCASE to compare or order by that column)"};
}

Statement Connection::prepareRestricted(const QString &text, const ProjectedQuery &query, const FileSchema &schema)
{
    // The first use of a virtual table declares it and reads its own tables, which the authorizer would refuse.
    QStringList virtualTables;
    if (!std::exchange(m_knowsTableFunctions, true)) {
        for (const sql::TableFunction &function : sql::sqliteDialect().tableFunctions)
            virtualTables += function.name + "('1')";
    }
    for (const TableAccess &access : query.text.tables) {
        if (access.table->reachesVirtualTable)
            virtualTables += access.table->qualifiedName;
    }
    for (const QString &table : virtualTables)
        Statement(m_database, "SELECT * FROM " + table).reset();

    m_schema = &schema;
    const QScopedValueRollback restriction(m_query, &query);
    Statement statement(m_database, text);
    if (!sqlite3_stmt_readonly(statement.handle()))
        throw Error{SQLITE_AUTH, {}};
    return statement;
}

int Connection::authorize(void *self, int action, const char *first, const char *second, const char *schema,
                          const char *)
{
    return static_cast<Connection *>(self)->allows(action, first, second, schema) ? SQLITE_OK : SQLITE_DENY;
}

// Actions that later versions of SQLite add stay denied.
bool Connection::allows(int action, const char *first, const char *second, const char *schema) const
{
    if (!m_query)
        return true;
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_FUNCTION:  // The outline has shown the AI's own to be allowed;
    case SQLITE_RECURSIVE: // any others are in the owner's views.
        return true;
    case SQLITE_READ: // With no column and no schema, it is a WITH query that is only counted.
        return (!schema && !*second) || mayRead(QString::fromUtf8(first));
    default:
        return false;
    }
}

bool Connection::mayRead(const QString &table) const
{
    const auto reaches = [&](const TableAccess &access) {
        return !access.table->reaches || access.table->reaches->contains(table, Qt::CaseInsensitive);
    };
    if (std::ranges::any_of(m_query->text.tables, reaches))
        return true;
    // Newer versions also ask about subqueries, by their alias. One that has a hidden table's name must get the
    // reply that any other gets; the outline has shown that it is no table.
    const sql::Dialect &dialect = sql::sqliteDialect();
    const QString key = dialect.fold(table);
    return m_query->derivedNames.contains(key) || (!m_schema->objectKeys.contains(key) && !dialect.isCatalog(key));
}

} // namespace bridge::sqlite
