#include "mcpserver/mcp/json_rpc.h"

#include "guard/core/json_values.h"
#include "guard/core/json_writer.h"

#include <QJsonArray>

namespace bridge {
namespace {

using namespace Qt::StringLiterals;

constexpr qsizetype maxBatchSize = 100;

RpcRequest invalidRequest(RpcId id, const QString &message)
{
    return {.id = std::move(id), .fault = RpcError{RpcCode::InvalidRequest, message}};
}

RpcRequest readRequest(const QJsonValue &value)
{
    if (!value.isObject())
        return invalidRequest({}, u"A JSON-RPC message must be an object."_s);
    const QJsonObject object = value.toObject();
    const QJsonValue method = object["method"_L1];
    // A response. We ask nothing, and answering one could start an endless exchange.
    if (method.isUndefined() && (object.contains("result"_L1) || object.contains("error"_L1)))
        return {};

    const RpcId id = toRpcId(object["id"_L1]);
    if (id.isEmpty() && object.contains("id"_L1))
        return invalidRequest({}, u"The id must be a string or an integer."_s);
    if (object["jsonrpc"_L1].toString() != "2.0"_L1)
        return invalidRequest(id, u"The member jsonrpc must be \"2.0\"."_s);
    if (!method.isString())
        return invalidRequest(id, u"The member method must be a string."_s);
    const QJsonValue params = object["params"_L1];
    if (!params.isObject() && !params.isUndefined() && !params.isNull())
        return invalidRequest(id, u"The member params must be an object."_s);
    return {id, method.toString(), params.toObject()};
}

} // namespace

RpcMessage parseRpcMessage(const QByteArray &text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError)
        return faultyRpcMessage(RpcCode::ParseError, describeJsonError(error));
    if (!document.isArray())
        return {{readRequest(document.object())}};

    const QJsonArray entries = document.array();
    if (entries.isEmpty() || entries.size() > maxBatchSize)
        return faultyRpcMessage(RpcCode::InvalidRequest, u"A batch must hold 1 to %1 messages."_s.arg(maxBatchSize));
    RpcMessage batch{.isBatch = true};
    for (const auto &entry : entries)
        batch.requests.push_back(readRequest(entry));
    return batch;
}

RpcMessage faultyRpcMessage(RpcCode code, const QString &message)
{
    return {{RpcRequest{.fault = RpcError{code, message}}}};
}

RpcId toRpcId(const QJsonValue &value)
{
    if (value.isString())
        return JsonWriter().text(value.toString()).bytes();
    if (isWholeNumber(value))
        return QByteArray::number(value.toInteger());
    return {};
}

QString describeJsonError(const QJsonParseError &error)
{
    return u"This is not a JSON object in UTF-8: %1 at byte %2."_s.arg(error.errorString()).arg(error.offset);
}

QString tooLargeMessage()
{
    return u"The message is larger than %1 MiB."_s.arg(maxMessageBytes / 1024 / 1024);
}

QByteArray encodeRpcError(const RpcId &id, const RpcError &error)
{
    JsonWriter json;
    json.beginObject().key("jsonrpc").utf8("2.0");
    if (!id.isEmpty()) // MCP's schemas allow no id, but not a null one.
        json.key("id").raw(id);
    json.key("error").beginObject().key("code").integer(int(error.code)).key("message").text(error.message);
    if (!error.data.isEmpty())
        json.key("data").json(error.data);
    return json.endObject().endObject().bytes();
}

} // namespace bridge
