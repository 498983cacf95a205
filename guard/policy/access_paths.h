#pragma once

#include "guard/policy/exposure.h"

namespace bridge {

// How the engine gets at a table's rows, down through views.
struct AccessPath {
    // Rows read through an index come in the order of its columns, which must not be withheld ones.
    QStringList avoidedIndexes;
    QString withoutIndexes; // Stands in for the table's name where the engine would use one of them.
    QString noIndexHint;    // Follows its alias then.

    std::optional<QStringList> reaches; // The tables that are read, itself included. Nothing if that is not known.
    bool reachesVirtualTable = false;

    // Of a view
    bool readsWithheld = false;
    bool computesOnWithheld = false; // So the engine's errors can quote withheld values.
    bool hasInnerResults = false;    // Of subqueries or other views, which the engine may index.
};

class AccessPaths {
public:
    AccessPaths(const std::vector<TablePolicy> &policies, const std::vector<TableExposure> &exposures,
                const sql::Dialect &dialect);

    const AccessPath &pathOf(size_t table);

private:
    void findAvoidedIndexes(size_t table, AccessPath &path) const;
    void followReads(size_t view, AccessPath &path);
    QString inlineView(size_t view);

    const std::vector<TablePolicy> &m_policies;
    const std::vector<TableExposure> &m_exposures;
    const sql::Dialect &m_dialect;
    std::vector<std::optional<AccessPath>> m_paths;
};

} // namespace bridge
