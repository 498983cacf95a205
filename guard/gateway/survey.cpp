#include "guard/gateway/survey.h"

#include "guard/gateway/workspace.h"
#include "guard/policy/default_modes.h"
#include "guard/policy/drift.h"
#include "guard/sources/source.h"
#include "guard/store/store.h"

#include <algorithm>
#include <filesystem>

using namespace std::chrono_literals;

namespace bridge {

Survey::Survey(const SourceConfig &config, const Workspace &workspace, const Cancellation &cancellation)
    : m_dialect(dialectOf(config.kind)),
      m_cancellation(cancellation),
      m_maskWords(workspace.readSettings().maskWords),
      m_source(makeSource(config))
{
    // Before opening it: a second copy of SQLite in this process would break the store's locks.
    std::error_code notThere;
    if (std::filesystem::equivalent(config.path.toStdU16String(), workspace.store().path().toStdU16String(), notThere))
        fail(Reason::SourceIsMetadata, {config.name});
    m_session = m_source->open(Deadline(2s, cancellation));
}

Survey::~Survey() = default;

std::vector<TablePolicy> Survey::reconcile(const std::vector<TablePolicy> &stored) const
{
    return bridge::reconcile(stored, *m_session->schema(), m_maskWords, m_dialect);
}

void Survey::maskByValues(std::vector<TablePolicy> &tables, const Progress &progress) const
{
    for (int done = 0; TablePolicy & table : tables) {
        const Deadline deadline(60s, m_cancellation);
        if (deadline.isCancelled())
            throw Failure(deadline.problem());
        // A view's columns follow those of its tables.
        if (table.schema.kind != TableKind::View
            && (table.awaitsReview || std::ranges::any_of(table.columns, &ColumnPolicy::awaitsReview))) {
            const std::vector<QStringList> samples = m_session->sampleValues(table.schema, deadline);
            for (size_t index = 0; index < samples.size(); ++index) {
                ColumnPolicy &column = table.columns[index];
                if (column.mode == ColumnMode::Clear && (table.awaitsReview || column.awaitsReview))
                    column.mode = modeByValues(table.schema.columns[index], samples[index]);
            }
        }
        if (progress)
            progress(++done, int(tables.size()));
    }
}

} // namespace bridge
