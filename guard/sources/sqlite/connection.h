#pragma once

#include "guard/sources/sqlite/file_stamp.h"
#include "guard/sources/sqlite/schema_reader.h"

#include <QScopedValueRollback>

#include <list>

namespace bridge::sqlite {

// A read-only connection to the file, which stops its work at a deadline and has an authorizer. For one thread at a
// time. Its methods throw Error.
class Connection {
public:
    explicit Connection(const QString &path);
    Q_DISABLE_COPY_MOVE(Connection)

    sqlite3 *handle() const { return m_database; }

    // Work stops at the deadline for as long as the result lives.
    [[nodiscard]] QScopedValueRollback<const Deadline *> stopAt(const Deadline &deadline)
    {
        return QScopedValueRollback<const Deadline *>(m_deadline, &deadline);
    }

    // Starts a read transaction, and returns the schema's version.
    qint64 beginRead(const Deadline &deadline);
    void endRead() { m_versionQuery.reset(); }

    // Whether this connection still shows the file that is at the path. The first call after opening decides what
    // that file is, so it comes after beginRead(), when no well-behaved writer can be at work.
    bool isCurrent();
    // Whether the file was written during the transaction, behind SQLite's locks.
    bool wasOverwritten() const;

    // Throws if a statement has compared texts by a collation that only the file's own program has.
    void checkCollations();

    // Refuses `text` unless it only reads, and only from the tables that `query` reaches.
    Statement prepareRestricted(const QString &text, const ProjectedQuery &query, const FileSchema &schema);

private:
    struct MissingCollation {
        Connection *connection;
        QString name;
    };

    void standInForCollation(const char *name);
    static int authorize(void *self, int action, const char *first, const char *second, const char *schema,
                         const char *);
    bool allows(int action, const char *first, const char *second, const char *schema) const;
    bool mayRead(const QString &table) const;

    QString m_path;
    bool m_frozen; // Read without locks, as a file that nothing writes.
    Handle m_database;
    Statement m_versionQuery;
    std::optional<FileStamp> m_stamp;
    bool m_stampIsSettled = false;
    bool m_usesLog = false;
    bool m_knowsTableFunctions = false;
    std::list<MissingCollation> m_missingCollations;
    const MissingCollation *m_neededCollation = nullptr;
    const Deadline *m_deadline = nullptr;
    const ProjectedQuery *m_query = nullptr;
    const FileSchema *m_schema = nullptr;
};

} // namespace bridge::sqlite
