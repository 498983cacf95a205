#include "mcpserver/mcp/protocol.h"

#include "guard/core/json_writer.h"
#include "guard/gateway/gateway.h"

#include <QJsonArray>

namespace bridge::protocol {
namespace {

using namespace Qt::StringLiterals;

constexpr auto versionKey = "io.modelcontextprotocol/protocolVersion"_L1;
constexpr auto capabilitiesKey = "io.modelcontextprotocol/clientCapabilities"_L1;
constexpr auto clientInfoKey = "io.modelcontextprotocol/clientInfo"_L1;
constexpr QByteArrayView serverInfoKey = "io.modelcontextprotocol/serverInfo";
constexpr QByteArrayView subscriptionKey = "io.modelcontextprotocol/subscriptionId";

constexpr QByteArrayView serverInfo = R"({"name":"bridgemcp","title":"BridgeMCP","version":")" BRIDGEMCP_VERSION "\"}";
constexpr QByteArrayView serverCapabilities = R"({"tools":{"listChanged":true}})";

QJsonValue metaValue(const RpcRequest &request, QLatin1StringView key)
{
    return request.params["_meta"_L1][key];
}

QStringList modernVersions()
{
    return {nameOf(Revision::July2026)};
}

template <typename WriteMembers>
QByteArray encodeResult(const RpcId &id, Era era, WriteMembers writeMembers, const RpcId &subscription = {})
{
    JsonWriter json;
    json.beginObject().key("jsonrpc").utf8("2.0").key("id").raw(id).key("result").beginObject();
    if (era == Era::Modern) {
        json.key("resultType").utf8("complete").key("_meta").beginObject().key(serverInfoKey).raw(serverInfo);
        if (!subscription.isEmpty())
            json.key(subscriptionKey).raw(subscription);
        json.endObject();
    }
    writeMembers(json);
    return json.endObject().endObject().bytes();
}

template <typename WriteMembers>
QByteArray encodeNotification(QByteArrayView method, const RpcId &subscription, WriteMembers writeMembers)
{
    JsonWriter json;
    json.beginObject().key("jsonrpc").utf8("2.0").key("method").utf8(method).key("params").beginObject();
    if (!subscription.isEmpty())
        json.key("_meta").beginObject().key(subscriptionKey).raw(subscription).endObject();
    writeMembers(json);
    return json.endObject().endObject().bytes();
}

void writeNothing(JsonWriter & /*json*/) {}

void writeOffer(JsonWriter &json)
{
    json.key("capabilities").raw(serverCapabilities).key("instructions").text(Gateway::instructions());
}

// The owner can change what is on offer at any moment.
void forbidCaching(JsonWriter &json)
{
    json.key("ttlMs").integer(0).key("cacheScope").utf8("private");
}

} // namespace

Era eraOf(const RpcRequest &request)
{
    const bool modern = !claimedVersion(request).isUndefined() || request.method == "server/discover"_L1
                        || request.method == "subscriptions/listen"_L1;
    return modern ? Era::Modern : Era::Legacy;
}

QJsonValue claimedVersion(const RpcRequest &request)
{
    return metaValue(request, versionKey);
}

std::optional<RpcError> checkMeta(const RpcRequest &request)
{
    const QJsonValue version = claimedVersion(request);
    if (!version.isString())
        return RpcError{RpcCode::InvalidParams, u"params._meta needs the string %1."_s.arg(versionKey)};
    if (!modernVersions().contains(version.toString()))
        return unsupportedVersion(version.toString());
    if (!metaValue(request, capabilitiesKey).isObject())
        return RpcError{RpcCode::InvalidParams, u"params._meta needs the object %1."_s.arg(capabilitiesKey)};
    return std::nullopt;
}

QString clientName(const RpcRequest &request)
{
    return metaValue(request, clientInfoKey)["name"_L1].toString();
}

Revision negotiate(const QString &requestedVersion)
{
    const auto requested = fromName<Revision>(requestedVersion);
    return requested && bridge::eraOf(*requested) == Era::Legacy ? *requested : Revision::November2025;
}

RpcError unsupportedVersion(const QString &requested)
{
    return {RpcCode::UnsupportedVersion,
            u"Unsupported protocol version. Use %1, or begin with initialize for an earlier one."_s.arg(
                modernVersions().join(", "_L1)),
            {{u"supported"_s, QJsonArray::fromStringList(modernVersions())}, {u"requested"_s, requested}}};
}

QByteArray initializeResult(const RpcId &id, Revision revision)
{
    return encodeResult(id, Era::Legacy, [&](JsonWriter &json) {
        json.key("protocolVersion").text(nameOf(revision)).key("serverInfo").raw(serverInfo);
        writeOffer(json);
    });
}

QByteArray pingResult(const RpcId &id)
{
    return encodeResult(id, Era::Legacy, writeNothing);
}

QByteArray discoverResult(const RpcId &id)
{
    return encodeResult(id, Era::Modern, [](JsonWriter &json) {
        json.key("supportedVersions").texts(modernVersions());
        writeOffer(json);
        forbidCaching(json);
    });
}

QByteArray toolListResult(const RpcId &id, Era era, const QByteArray &encodedTools)
{
    return encodeResult(id, era, [&](JsonWriter &json) {
        json.key("tools").raw(encodedTools);
        if (era == Era::Modern)
            forbidCaching(json);
    });
}

QByteArray toolCallResult(const RpcId &id, Era era, const ToolReply &reply)
{
    return encodeResult(id, era, [&](JsonWriter &json) {
        json.key("isError").boolean(reply.code.has_value()).key("content").beginArray();
        json.beginObject().key("type").utf8("text").key("text").utf8(reply.text).endObject().endArray();
    });
}

QByteArray subscriptionAcknowledged(const RpcId &subscription, bool toolChanges)
{
    return encodeNotification("notifications/subscriptions/acknowledged", subscription, [&](JsonWriter &json) {
        json.key("notifications").beginObject();
        if (toolChanges)
            json.key("toolsListChanged").boolean(true);
        json.endObject();
    });
}

QByteArray toolsChanged(const RpcId &subscription)
{
    return encodeNotification("notifications/tools/list_changed", subscription, writeNothing);
}

QByteArray subscriptionEnded(const RpcId &subscription)
{
    return encodeResult(subscription, Era::Modern, writeNothing, subscription);
}

} // namespace bridge::protocol
