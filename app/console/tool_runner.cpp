#include "app/console/tool_runner.h"

#include "app/core/app_state.h"

#include <QJsonDocument>
#include <QNetworkReply>

namespace bridge {
namespace {

ToolOutcome readOutcome(const QByteArray &body, const QString &tool, const Owner &owner)
{
    ToolOutcome outcome{QString::fromUtf8(body), QJsonDocument::fromJson(body).object()};
    outcome.code = fromName<Code>(outcome.reply.value("code").toString());
    if (!outcome.code)
        return outcome;
    const auto newest = owner.auditRecords({.origin = Origin::Console, .tool = tool, .limit = 1});
    const std::optional<Problem> cause = newest && !newest->empty() ? newest->front().problem : std::nullopt;
    if (cause && cause->disguised().englishMessage() == outcome.reply.value("error").toString())
        outcome.cause = cause;
    return outcome;
}

} // namespace

ToolRunner::ToolRunner(AppState &state) : m_state(state)
{
    connect(&state.server(), &ServerSupervisor::stateChanged, this, &ToolRunner::sendWhenReady);
}

ToolRunner::~ToolRunner()
{
    cancel();
}

void ToolRunner::run(const QString &tool, const QJsonObject &arguments)
{
    cancel();
    m_tool = tool;
    m_unsent = arguments;
    sendWhenReady();
}

void ToolRunner::cancel()
{
    m_unsent.reset();
    m_readJob.cancel();
    if (const auto request = std::exchange(m_request, nullptr)) {
        request->disconnect(this);
        request->abort();
        request->deleteLater();
    }
}

bool ToolRunner::isRunning() const
{
    return m_unsent || m_request || m_readJob.isRunning();
}

void ToolRunner::sendWhenReady()
{
    ServerSupervisor &server = m_state.server();
    if (!m_unsent || server.state() == ServerState::Starting)
        return;
    const QJsonDocument arguments(*std::exchange(m_unsent, std::nullopt));
    if (server.state() != ServerState::Running) {
        emit failed(tr("The local server is not running."));
        return;
    }
    m_request = server.client().callTool(m_tool, arguments.toJson(QJsonDocument::Compact));
    connect(m_request, &QNetworkReply::finished, this, &ToolRunner::receive);
}

void ToolRunner::receive()
{
    QNetworkReply *request = std::exchange(m_request, nullptr);
    request->deleteLater();
    const QByteArray body = request->readAll();
    if (request->error() != QNetworkReply::NoError) {
        emit failed(QJsonDocument::fromJson(body)["error"].toString(request->errorString()));
        return;
    }
    m_readJob.run([body, tool = m_tool, &owner = m_state.owner()] { return readOutcome(body, tool, owner); },
                  [this](const ToolOutcome &outcome) { emit answered(outcome); });
}

} // namespace bridge
