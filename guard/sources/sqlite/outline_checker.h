#pragma once

#include "guard/sources/sqlite/handles.h"

namespace bridge::sqlite {

// SQLite's own check of what the AI wrote. The query's outline is compiled in an empty database, where any table or
// column that the guard did not put there is an error. The authorizer alone would not do: it is not asked about
// columns joined by USING or NATURAL.
class OutlineChecker {
public:
    OutlineChecker();
    Q_DISABLE_COPY_MOVE(OutlineChecker)

    // Throws Failure, or the Error of a query that does not compile, which no data can have shaped.
    void check(const ApprovedQuery &query);

private:
    static int authorize(void *self, int action, const char *first, const char *second, const char *, const char *);
    bool allows(int action, const char *second) const;

    Handle m_database;
    QSet<QByteArray> m_tableFunctions; // As a program refers to them.
    const ApprovedQuery *m_query = nullptr;
};

} // namespace bridge::sqlite
