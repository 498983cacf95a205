#pragma once

#include "guard/gateway/policy_cache.h"
#include "tests/support/fixtures.h"

namespace bridge::test {

// Runs SQL on a sandbox's only source with some of the guard's layers switched off. Each gives the labels and rows
// as text, or "problem: " and the message.
class Unchecked {
public:
    explicit Unchecked(Sandbox &sandbox) : m_workspace(sandbox.workspace()), m_policies(sandbox.workspace()) {}

    // Layers 2 and 3: whatever the resolver found is ignored.
    QString withoutChecks(const QString &sql);

    // Layer 3 alone: the text goes to the source as it is, with the claim that it reads every visible table.
    QString withEngineOnly(const QString &sql);

    // Layer 2 alone: the projected text runs on a connection that checks nothing.
    QString withProjectionOnly(const QString &sql);

    // Layer 1 alone.
    std::optional<Problem> violation(const QString &sql);

private:
    using Work = std::function<QString(const Catalog &, const SourceConfig &, Session &)>;
    QString onSource(const Work &work);
    static QString run(ProjectedQuery query, const Catalog &catalog, const SourceConfig &config, Session &session);

    Workspace &m_workspace;
    PolicyCache m_policies;
};

} // namespace bridge::test
