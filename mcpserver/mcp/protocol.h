#pragma once

#include "guard/core/names.h"
#include "mcpserver/mcp/json_rpc.h"

#include <array>

namespace bridge {

struct ToolReply;

// MCP's revisions. The legacy ones begin with `initialize`; a modern request names its revision itself.
enum class Revision { November2024, March2025, June2025, November2025, July2026 };

template <>
struct Names<Revision> {
    static constexpr std::array all{"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"};
};

enum class Era { Legacy, Modern };

constexpr Era eraOf(Revision revision)
{
    return revision < Revision::July2026 ? Era::Legacy : Era::Modern;
}

// What MCP's messages hold. Nothing here keeps state.
namespace protocol {

Era eraOf(const RpcRequest &request);

// These read a modern request's `_meta`.
QJsonValue claimedVersion(const RpcRequest &request);
std::optional<RpcError> checkMeta(const RpcRequest &request);
QString clientName(const RpcRequest &request);

Revision negotiate(const QString &requestedVersion);
RpcError unsupportedVersion(const QString &requested);

QByteArray initializeResult(const RpcId &id, Revision revision);
QByteArray pingResult(const RpcId &id);
QByteArray discoverResult(const RpcId &id);
QByteArray toolListResult(const RpcId &id, Era era, const QByteArray &encodedTools);
QByteArray toolCallResult(const RpcId &id, Era era, const ToolReply &reply);

QByteArray subscriptionAcknowledged(const RpcId &subscription, bool toolChanges);
QByteArray toolsChanged(const RpcId &subscription); // Legacy clients have no subscription.
QByteArray subscriptionEnded(const RpcId &subscription);

} // namespace protocol
} // namespace bridge
