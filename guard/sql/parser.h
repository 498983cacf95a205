#pragma once

#include "guard/sql/ast.h"

namespace bridge::sql {

constexpr qsizetype maxSqlBytes = 256 * 1024;
constexpr int maxNesting = 200;

// One statement that reads. Anything else, and whatever cannot be placed, throws Failure.
Statement parse(const QString &sql, const Dialect &dialect);

// The query inside a CREATE VIEW statement.
Statement parseView(const QString &definition, const Dialect &dialect);

// Counts one level of recursion while it lives, and refuses the one too many.
class NestingLevel {
public:
    explicit NestingLevel(int &depth);
    ~NestingLevel() { --m_depth; }
    Q_DISABLE_COPY_MOVE(NestingLevel)

    static void check(int depth);

private:
    int &m_depth;
};

} // namespace bridge::sql
