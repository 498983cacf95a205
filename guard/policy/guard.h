#pragma once

#include "guard/core/result.h"
#include "guard/policy/catalog.h"
#include "guard/policy/projection.h"

namespace bridge {

namespace test {
class Unchecked;
}

// Only the guard makes one, so unchecked SQL cannot reach a source.
class ApprovedQuery {
public:
    const ProjectedQuery &projected() const { return m_projected; }
    const Catalog &catalog() const { return *m_catalog; }
    const SourceConfig &source() const { return *m_source; }

private:
    friend class Guard;
    friend class test::Unchecked; // Tests each layer with the others switched off.

    ApprovedQuery(ProjectedQuery projected, const Catalog &catalog, const SourceConfig &source)
        : m_projected(std::move(projected)), m_catalog(&catalog), m_source(&source)
    {
    }

    ProjectedQuery m_projected;
    const Catalog *m_catalog;
    const SourceConfig *m_source;
};

// What a statement names, for the audit log.
struct Touched {
    QStringList tables;
    QStringList columns;
};

class Guard {
public:
    Guard(const Catalog &catalog, const SourceConfig &source) : m_catalog(catalog), m_source(source) {}

    // Fills in `touched` for a refused statement too, as far as it was understood.
    Result<ApprovedQuery> check(const QString &sql, Touched &touched) const;

private:
    const Catalog &m_catalog;
    const SourceConfig &m_source;
};

sql::Resolution resolveIn(const Catalog &catalog, const sql::Statement &statement);

} // namespace bridge
