#include "mcpserver/mcp/mcp_session.h"

#include <QScopeGuard>

namespace bridge {
namespace {

using namespace Qt::StringLiterals;

constexpr size_t maxSubscriptions = 64;
constexpr qsizetype maxClientNameLength = 200;

McpAnswer refuse(const RpcId &id, const RpcError &error)
{
    return {encodeRpcError(id, error), error.code};
}

McpAnswer answerCall(const RpcId &id, Era era, const ToolCall &call, const ToolReply &reply)
{
    if (reply.code != Code::UnknownTool)
        return {protocol::toolCallResult(id, era, reply)};
    const QJsonObject refusal = QJsonDocument::fromJson(reply.text).object();
    const QString message =
        call.tool.isEmpty() ? u"params.name must be the name of a tool."_s : refusal["error"_L1].toString();
    return {encodeRpcError(id, {RpcCode::InvalidParams, message, refusal})};
}

} // namespace

McpSession::Work McpSession::receive(const RpcMessage &message, const McpChannel &channel)
{
    Step step = message.isBatch ? beginBatch(message.requests) : begin(message.requests.front(), channel.notify);
    if (std::holds_alternative<Deferred>(step))
        return [self = shared_from_this(), step = std::move(step), answer = channel.answer] { answer(finish(step)); };
    channel.answer(finish(step));
    return {};
}

McpAnswer McpSession::finish(const Step &step)
{
    const auto *deferred = std::get_if<Deferred>(&step);
    return deferred ? (*deferred)() : std::get<McpAnswer>(step);
}

McpSession::Step McpSession::beginBatch(const std::vector<RpcRequest> &requests)
{
    if (const std::lock_guard lock(m_mutex); m_revision > Revision::March2025)
        return refuse({}, {RpcCode::InvalidRequest, u"MCP %1 has no batches."_s.arg(nameOf(m_revision))});

    std::vector<Step> steps;
    for (const RpcRequest &request : requests) {
        if (protocol::eraOf(request) == Era::Modern || request.method == "initialize"_L1)
            steps.emplace_back(refuse(request.id, {RpcCode::InvalidRequest, u"This cannot be part of a batch."_s}));
        else
            steps.push_back(begin(request, {}));
    }
    const bool blocks = std::any_of(steps.begin(), steps.end(),
                                    [](const Step &step) { return std::holds_alternative<Deferred>(step); });
    Deferred collect = [steps = std::move(steps)] {
        QByteArrayList answers;
        for (const Step &step : steps)
            answers.append(finish(step).json);
        answers.removeAll(QByteArray());
        return answers.isEmpty() ? McpAnswer{} : McpAnswer{'[' + answers.join(',') + ']'};
    };
    return blocks ? Step(std::move(collect)) : Step(collect());
}

McpSession::Step McpSession::begin(const RpcRequest &request, const Notify &notify)
{
    if (request.fault)
        return refuse(request.id, *request.fault);
    const QString &method = request.method;
    if (request.id.isEmpty()) {
        if (method == "notifications/cancelled"_L1)
            cancel(toRpcId(request.params["requestId"_L1]));
        return McpAnswer{};
    }

    const Era era = protocol::eraOf(request);
    if (era == Era::Modern) {
        if (const auto error = protocol::checkMeta(request))
            return refuse(request.id, *error);
        if (method == "server/discover"_L1)
            return McpAnswer{protocol::discoverResult(request.id)};
        if (method == "subscriptions/listen"_L1)
            return subscribe(request, notify);
    } else {
        if (method == "initialize"_L1)
            return initialize(request, notify);
        if (method == "ping"_L1)
            return McpAnswer{protocol::pingResult(request.id)};
    }
    if (method == "tools/call"_L1)
        return beginCall(request, era);
    if (method == "tools/list"_L1)
        return listTools(request.id, era);
    return refuse(request.id, {RpcCode::MethodNotFound, u"Method not found: %1"_s.arg(method)});
}

McpAnswer McpSession::initialize(const RpcRequest &request, const Notify &notify)
{
    const QJsonValue version = request.params["protocolVersion"_L1];
    if (!version.isString())
        return refuse(request.id, {RpcCode::InvalidParams, u"params.protocolVersion must be a string."_s});
    if (notify)
        announceToolChanges(notify);
    const std::lock_guard lock(m_mutex);
    m_revision = protocol::negotiate(version.toString());
    m_client = request.params["clientInfo"_L1]["name"_L1].toString().left(maxClientNameLength);
    return {protocol::initializeResult(request.id, m_revision)};
}

McpAnswer McpSession::listTools(const RpcId &id, Era era)
{
    const auto tools = m_tools.encoded();
    if (!tools)
        return refuse(id, {RpcCode::InternalError, tools.problem().disguised().englishMessage()});
    return {protocol::toolListResult(id, era, *tools)};
}

void McpSession::announceToolChanges(const Notify &notify)
{
    auto watch = std::make_unique<ToolList::Watch>(
        m_tools, [] {}, [notify] { notify(protocol::toolsChanged({})); });
    const std::lock_guard lock(m_mutex);
    m_legacyWatch.swap(watch);
}

McpAnswer McpSession::subscribe(const RpcRequest &request, const Notify &notify)
{
    const RpcId &id = request.id;
    const QJsonValue wanted = request.params["notifications"_L1];
    if (!wanted.isObject())
        return refuse(id, {RpcCode::InvalidParams, u"params.notifications must be an object."_s});
    if (const std::lock_guard lock(m_mutex); m_subscriptions.size() >= maxSubscriptions)
        return refuse(id, {RpcCode::InvalidRequest, u"%1 subscriptions are open. Cancel one."_s.arg(maxSubscriptions)});

    const bool toolChanges = wanted["toolsListChanged"_L1].toBool();
    const auto acknowledge = [&] { notify(protocol::subscriptionAcknowledged(id, toolChanges)); };
    Subscription subscription{notify};
    if (toolChanges) {
        subscription.watch = std::make_unique<ToolList::Watch>(m_tools, acknowledge,
                                                               [notify, id] { notify(protocol::toolsChanged(id)); });
    } else {
        acknowledge();
    }
    const std::lock_guard lock(m_mutex);
    std::swap(m_subscriptions[id], subscription);
    return {};
}

McpSession::Deferred McpSession::beginCall(const RpcRequest &request, Era era)
{
    const std::lock_guard lock(m_mutex);
    const auto entry = m_calls.emplace(std::piecewise_construct, std::tuple(request.id), std::tuple());
    if (m_cancelsEverything)
        entry->second.cancel();
    // A call without a name goes the way of any unknown tool, and so into the audit log.
    ToolCall call{request.params["name"_L1].toString(), request.params["arguments"_L1], Origin::Mcp,
                  era == Era::Modern ? protocol::clientName(request) : m_client};

    return [this, entry, era, call = std::move(call)] {
        const auto forget = qScopeGuard([&] {
            const std::lock_guard forgetting(m_mutex);
            m_calls.erase(entry);
        });
        const ToolReply reply = m_gateway.call(call, entry->second);
        return entry->second.isCancelled() ? McpAnswer{} : answerCall(entry->first, era, call, reply);
    };
}

void McpSession::cancel(const RpcId &id)
{
    std::unique_lock lock(m_mutex);
    for (auto [call, end] = m_calls.equal_range(id); call != end; ++call)
        call->second.cancel();
    const auto subscription = m_subscriptions.extract(id);
    lock.unlock();
}

void McpSession::cancelCalls()
{
    const std::lock_guard lock(m_mutex);
    m_cancelsEverything = true;
    for (auto &call : m_calls)
        call.second.cancel();
}

void McpSession::endSubscriptions()
{
    std::unique_lock lock(m_mutex);
    auto subscriptions = std::exchange(m_subscriptions, {});
    const auto legacyWatch = std::move(m_legacyWatch);
    lock.unlock();
    for (auto &[id, subscription] : subscriptions) {
        subscription.watch.reset();
        subscription.notify(protocol::subscriptionEnded(id));
    }
}

} // namespace bridge
