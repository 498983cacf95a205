#include "guard/gateway/audit_reader.h"

#include "guard/gateway/workspace.h"
#include "guard/store/audit_search.h"
#include "guard/store/store.h"

namespace bridge {

Result<qint64> AuditReader::newestId() const
{
    return attempt([&] { return audit_search::newestId(m_workspace->store().database()); });
}

Result<> AuditReader::visit(const AuditFilter &filter, const AuditVisitor &visitor,
                            const Cancellation &cancellation) const
{
    return attempt([&] { audit_log::visit(m_workspace->store().database(), filter, visitor, cancellation); });
}

Result<ChainCheck> AuditReader::verify(const Cancellation &cancellation) const
{
    return attempt([&] { return audit_log::verify(m_workspace->store().database(), cancellation); });
}

Result<bool> AuditReader::extendIndex() const
{
    return attempt([&] { return audit_search::extendIndex(m_workspace->store()); });
}

} // namespace bridge
