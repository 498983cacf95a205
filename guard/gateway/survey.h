#pragma once

#include "guard/gateway/owner.h"

#include <memory>

namespace bridge {

class Session;
class Source;

// The owner's look at a source: its schema now, and what its values suggest. Its methods throw Failure.
class Survey {
public:
    Survey(const SourceConfig &config, const Workspace &workspace, const Cancellation &cancellation);
    ~Survey();

    // The stored choices, carried over to the schema as it is now.
    std::vector<TablePolicy> reconcile(const std::vector<TablePolicy> &stored) const;

    // Masks the columns that await review and hold emails or phone numbers, whatever their names.
    void maskByValues(std::vector<TablePolicy> &tables, const Progress &progress = {}) const;

private:
    const sql::Dialect &m_dialect;
    const Cancellation &m_cancellation;
    QStringList m_maskWords;
    std::unique_ptr<Source> m_source;
    std::unique_ptr<Session> m_session;
};

} // namespace bridge
