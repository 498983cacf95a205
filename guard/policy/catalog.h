#pragma once

#include "guard/core/problem.h"
#include "guard/policy/access_paths.h"
#include "guard/sql/resolver.h"

namespace bridge {

struct VisibleColumn {
    const ColumnSchema *schema = nullptr; // Nothing for an implicit column.
    ColumnMode mode = ColumnMode::Clear;
    bool opaque = false;
    QString quotedName;

    bool isMasked() const { return mode != ColumnMode::Clear; }
};

struct VisibleTable {
    const TableSchema *schema = nullptr;
    sql::Table names;                   // Without the hidden columns.
    std::vector<VisibleColumn> columns; // One for each of names.columns.
    QSet<QString> hiddenKeys;
    bool withholds = false; // It has a masked or a hidden column.

    QString quotedName;
    QString qualifiedName;
    AccessPath path;

    const VisibleColumn *findColumn(const QString &key) const;
    std::vector<const IndexSchema *> visibleIndexes() const;
};

// All that exists, as far as the AI is concerned.
class Catalog {
public:
    Catalog(std::vector<TablePolicy> policies, const sql::Dialect &dialect);
    Q_DISABLE_COPY_MOVE(Catalog)

    const sql::Dialect &dialect() const { return m_dialect; }
    const std::vector<VisibleTable> &tables() const { return m_tables; }
    const VisibleTable *find(const QString &key) const;
    const VisibleTable &tableOf(const sql::Table &names) const { return m_tables[names.id]; }

    // Throws Failure with the true reason.
    const VisibleTable &require(const QString &name) const;

    // The true reason why there is no such table, for the audit log.
    Problem whyMissing(const QString &spelling) const;

    bool withholdsAnything() const { return m_withholdsAnything; }

private:
    const sql::Dialect &m_dialect;
    std::vector<TablePolicy> m_policies;
    std::vector<VisibleTable> m_tables;
    QHash<QString, size_t> m_byKey;
    QSet<QString> m_hiddenKeys;
    bool m_withholdsAnything = false;
};

} // namespace bridge
