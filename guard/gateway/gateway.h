#pragma once

#include "guard/core/cancellation.h"
#include "guard/store/audit_record.h"

#include <QJsonObject>

#include <memory>
#include <vector>

namespace bridge {

class Workspace;

struct ToolCall {
    QString tool;
    QJsonValue arguments; // As the client sent them. Undefined or null counts as {}.
    Origin origin = Origin::Mcp;
    QString client;
};

struct ToolReply {
    QByteArray text;          // Compact JSON in UTF-8.
    std::optional<Code> code; // As the AI is told it; nothing on success.
};

struct ToolDefinition {
    QString name;
    QString title;
    QString description;
    QJsonObject inputSchema;
    bool readOnly = true;

    bool operator==(const ToolDefinition &) const = default;
};

// The one way from an AI to the data, whatever the transport. Safe in any number of threads at once.
class Gateway {
public:
    explicit Gateway(Workspace &workspace);
    ~Gateway();
    Q_DISABLE_COPY_MOVE(Gateway)

    // The tools on offer now, in a stable order. It opens no source, and is cheap enough to poll for changes.
    Result<std::vector<ToolDefinition>> tools();

    // Guidance for the model, for a client to show once.
    static QString instructions();

    // Blocks until the call has run and its audit record is committed.
    ToolReply call(const ToolCall &call, const Cancellation &cancellation = {});

    // For the owner's eyes: the reply of `SELECT * FROM table`, through the same guard.
    // Nothing goes to an AI, so it is not audited, counted or paused.
    Result<QByteArray> preview(const QString &source, const QString &table, int rows,
                               const Cancellation &cancellation = {});

private:
    class Pipeline;
    std::unique_ptr<Pipeline> m_pipeline;
};

} // namespace bridge
