#pragma once

#include "guard/core/problem.h"
#include "guard/policy/table_builder.h"

namespace bridge {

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

    // No other catalog of this process has the same.
    quint64 serial() const { return m_serial; }

    bool withholdsAnything() const { return m_withholdsAnything; }

private:
    const sql::Dialect &m_dialect;
    quint64 m_serial;
    std::vector<TablePolicy> m_policies;
    TableBuilder m_builder;
    std::vector<VisibleTable> m_tables;
    QHash<QString, size_t> m_byKey;
    QSet<QString> m_hiddenKeys;
    bool m_withholdsAnything = false;
};

} // namespace bridge
