#pragma once

#include "app/core/job.h"

#include <QJsonObject>
#include <QPointer>

class QNetworkReply;

namespace bridge {

class AppState;

struct ToolOutcome {
    QString text; // As the AI would get it.
    QJsonObject reply;
    std::optional<Code> code;
    std::optional<Problem> cause; // From the audit log, so also what the AI is not told.
};

// Makes one call at a time through the app's server, waiting for that if it is starting.
class ToolRunner : public QObject {
    Q_OBJECT

public:
    explicit ToolRunner(AppState &state);
    ~ToolRunner() override;

    // Cancels the call before it.
    void run(const QString &tool, const QJsonObject &arguments);
    // The server stops the query when the connection closes.
    void cancel();
    bool isRunning() const;

signals:
    void answered(const bridge::ToolOutcome &outcome);
    void failed(const QString &error);

private:
    void sendWhenReady();
    void receive();

    AppState &m_state;
    QString m_tool;
    std::optional<QJsonObject> m_unsent;
    QPointer<QNetworkReply> m_request;
    Job m_readJob;
};

} // namespace bridge
