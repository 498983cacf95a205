#pragma once

#include "mcpserver/mcp/protocol.h"
#include "mcpserver/mcp/tool_list.h"

#include <map>

namespace bridge {

struct McpAnswer {
    QByteArray json;                // Empty for a notification, a cancelled call and an open subscription.
    std::optional<RpcCode> refusal; // Set if the request was turned away before anything ran.
};

// The ways back to the client for one message. Both are called from any thread.
struct McpChannel {
    std::function<void(const McpAnswer &)> answer;  // Exactly once.
    std::function<void(const QByteArray &)> notify; // May be empty: then changes are not announced.
};

// One client's conversation, in either era and on any transport. Safe in any thread.
class McpSession : public std::enable_shared_from_this<McpSession> {
public:
    using Work = std::function<void()>;
    using Notify = decltype(McpChannel::notify);

    // Make it with std::make_shared: its work keeps it alive.
    McpSession(Gateway &gateway, ToolList &tools, Revision revision = Revision::March2025)
        : m_gateway(gateway), m_tools(tools), m_revision(revision)
    {
    }

    // Answers at once, unless the message calls a tool. That blocks, so it is returned for the transport to run.
    // The work has to be run even if it is cancelled meanwhile, because running it is what audits it.
    [[nodiscard]] Work receive(const RpcMessage &message, const McpChannel &channel);

    // Sends a legacy client word of changed tools this way from now on.
    void announceToolChanges(const Notify &notify);

    // Cancels every call, also those that arrive later.
    void cancelCalls();
    void endSubscriptions();

private:
    using Deferred = std::function<McpAnswer()>;
    using Step = std::variant<McpAnswer, Deferred>;
    using Calls = std::multimap<RpcId, Cancellation>;

    struct Subscription {
        Notify notify;
        std::unique_ptr<ToolList::Watch> watch;
    };

    static McpAnswer finish(const Step &step);

    Step beginBatch(const std::vector<RpcRequest> &requests);
    Step begin(const RpcRequest &request, const Notify &notify);
    McpAnswer initialize(const RpcRequest &request, const Notify &notify);
    McpAnswer listTools(const RpcId &id, Era era);
    McpAnswer subscribe(const RpcRequest &request, const Notify &notify);
    Deferred beginCall(const RpcRequest &request, Era era);
    void cancel(const RpcId &id);

    Gateway &m_gateway;
    ToolList &m_tools;

    // Not held while a watch begins or ends: that waits for a notification under way, which may call back here.
    std::mutex m_mutex;
    Revision m_revision;
    QString m_client;
    Calls m_calls;
    bool m_cancelsEverything = false;
    std::map<RpcId, Subscription> m_subscriptions;
    std::unique_ptr<ToolList::Watch> m_legacyWatch;
};

} // namespace bridge
