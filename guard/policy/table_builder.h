#pragma once

#include "guard/policy/exposure.h"
#include "guard/policy/visible_table.h"

namespace bridge {

// Turns policy into what a projection needs, for each table when it is first asked for.
class TableBuilder {
public:
    // The results point into `policies` and into this builder.
    TableBuilder(const std::vector<TablePolicy> &policies, const sql::Dialect &dialect);

    const TableExposure &exposureOf(size_t table) const { return m_exposures[table]; }

    // As the AI's queries see it, with `id` for its names.
    VisibleTable withoutHiddenColumns(size_t table, size_t id);

private:
    // As the owner's views see it: its hidden columns are there, and always ****.
    const VisibleTable &whole(size_t table);
    void addColumns(size_t table, VisibleTable &built) const;
    void findAvoidedIndexes(VisibleTable &built) const;
    void followReads(size_t view, VisibleTable &built);
    bool needsRawValues(size_t view) const;
    QueryText writeOut(size_t view);

    const std::vector<TablePolicy> &m_policies;
    const sql::Dialect &m_dialect;
    std::vector<TableExposure> m_exposures;
    std::vector<std::unique_ptr<VisibleTable>> m_whole;
};

} // namespace bridge
