#pragma once

#include "guard/gateway/owner.h"

namespace bridge {

// One source's policy while the owner changes it. It does no I/O, and its methods throw Failure.
class PolicyEdit {
public:
    PolicyEdit(const SourceConfig &source, std::vector<TablePolicy> tables);

    std::vector<TablePolicy> &tables() { return m_tables; }

    void apply(const std::vector<TableChange> &changes);

private:
    size_t tableIndex(const QString &name) const;
    size_t columnIndex(const TablePolicy &table, const QString &name) const;
    bool acknowledge(const std::vector<TableChange> &changes);

    QString m_sourceName;
    const sql::Dialect &m_dialect;
    std::vector<TablePolicy> m_tables;
    QHash<QString, size_t> m_byKey;
};

// For the audit log: the owner's choices in `tables` that are not the same in `other`.
QJsonObject describeDifference(const std::vector<TablePolicy> &tables, const std::vector<TablePolicy> &other);

} // namespace bridge
