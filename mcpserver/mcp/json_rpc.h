#pragma once

#include <QJsonDocument>
#include <QJsonObject>

#include <optional>
#include <vector>

namespace bridge {

inline constexpr qsizetype maxMessageBytes = 4 * 1024 * 1024;

enum class RpcCode {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    HeaderMismatch = -32020,
    UnsupportedVersion = -32022,
};

struct RpcError {
    RpcCode code;
    QString message;
    QJsonObject data;
};

// A string or an integer, encoded as JSON. Empty where there is none.
using RpcId = QByteArray;

// A request, a notification, or something that should have been one.
struct RpcRequest {
    RpcId id;
    QString method;
    QJsonObject params;
    std::optional<RpcError> fault;
};

struct RpcMessage {
    std::vector<RpcRequest> requests; // Exactly one unless it is a batch.
    bool isBatch = false;
};

// What cannot be read comes back as a request with a fault.
RpcMessage parseRpcMessage(const QByteArray &text);
RpcMessage faultyRpcMessage(RpcCode code, const QString &message);

RpcId toRpcId(const QJsonValue &value);
QString describeJsonError(const QJsonParseError &error);
QString tooLargeMessage();

QByteArray encodeRpcError(const RpcId &id, const RpcError &error);

} // namespace bridge
