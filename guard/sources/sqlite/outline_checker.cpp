#include "guard/sources/sqlite/outline_checker.h"

#include "guard/policy/checks.h"

using namespace Qt::StringLiterals;

namespace bridge::sqlite {

OutlineChecker::OutlineChecker() : m_database(u":memory:"_s)
{
    sqlite3_db_config(m_database, SQLITE_DBCONFIG_DQS_DML, 0, nullptr);
    for (const sql::TableFunction &function : sql::sqliteDialect().tableFunctions) {
        Statement program(m_database, "EXPLAIN SELECT * FROM " + function.name + "('1')");
        while (program.step()) {
            if (program.utf8(Opcode) == "VOpen")
                m_tableFunctions += program.utf8(P4).toByteArray();
        }
    }
    sqlite3_set_authorizer(m_database, authorize, this);
}

void OutlineChecker::check(const ApprovedQuery &query)
{
    m_query = &query;
    Statement program(m_database, "EXPLAIN "_L1 + query.projected().outline());
    while (program.step()) {
        // The only stored table here is the catalog.
        const QByteArrayView opcode = program.utf8(Opcode);
        if (opensTree(opcode) || (opcode == "VOpen" && !m_tableFunctions.contains(program.utf8(P4).toByteArray())))
            fail(Reason::EngineRefused);
    }
}

int OutlineChecker::authorize(void *self, int action, const char *, const char *second, const char *, const char *)
{
    return static_cast<OutlineChecker *>(self)->allows(action, second) ? SQLITE_OK : SQLITE_DENY;
}

// Actions that later versions of SQLite add stay denied.
bool OutlineChecker::allows(int action, const char *second) const
{
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ: // The program shows what is read.
        return true;
    case SQLITE_FUNCTION:
        return allowsFunction(m_query->source(), sql::sqliteDialect(), QString::fromUtf8(second).toLower());
    case SQLITE_RECURSIVE:
        return m_query->source().allowRecursive;
    default:
        return false;
    }
}

} // namespace bridge::sqlite
