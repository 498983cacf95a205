#include "guard/gateway/gateway.h"

#include "guard/core/json_writer.h"
#include "guard/gateway/rate_limiter.h"
#include "guard/gateway/tools/tool.h"
#include "guard/gateway/workspace.h"
#include "guard/store/audit_log.h"
#include "guard/store/budget.h"
#include "guard/store/store.h"

#include <QDateTime>

namespace bridge {
namespace {

using Clock = Deadline::Clock;

bool isListed(const tools::Tool &tool, const PolicySnapshot &policy)
{
    return !tool.needsSeveralSources || policy.sources.size() > 1;
}

const tools::Tool &toolNamed(const QString &name, const PolicySnapshot &policy)
{
    QStringList listed;
    for (const tools::Tool &tool : tools::allTools()) {
        if (tool.name == name)
            return tool;
        if (isListed(tool, policy))
            listed += tool.name;
    }
    fail(Reason::UnknownTool, {name, listed.join(", ")});
}

// Details repeat the caller's own text, of any length.
Problem shortened(Problem problem, qsizetype longestDetail)
{
    for (QString &detail : problem.details) {
        if (detail.size() > longestDetail)
            detail = detail.left(longestDetail - (detail[longestDetail].isLowSurrogate() ? 1 : 0)) + u'…';
    }
    return problem;
}

constexpr qsizetype longestProblemDetail = 2000;

ToolReply problemReply(const Problem &trueProblem, qsizetype maxBytes)
{
    const Problem told = trueProblem.disguised();
    for (qsizetype longestDetail = longestProblemDetail;; longestDetail /= 2) {
        JsonWriter reply;
        reply.beginObject().key("rejected").boolean(isRefusal(told.code())).key("code").text(nameOf(told.code()));
        reply.key("error").text(shortened(told, longestDetail).englishMessage()).endObject();
        if (reply.size() <= maxBytes || longestDetail == 1)
            return {reply.bytes(), told.code()};
    }
}

} // namespace

class Gateway::Pipeline {
public:
    explicit Pipeline(Workspace &workspace) : m_workspace(workspace), m_policies(workspace) {}

    const Workspace &workspace() const { return m_workspace; }
    std::shared_ptr<const PolicySnapshot> policy() { return m_policies.current(); }

    // Throws Failure only if the metadata database does.
    ToolReply call(const ToolCall &request, const Cancellation &cancellation)
    {
        const Clock::time_point start = Clock::now();
        const auto snapshot = policy();
        const Settings &settings = snapshot->settings;
        tools::Trace trace;
        Result<QByteArray> outcome = attempt([&] { return run(request, *snapshot, cancellation, start, trace); });

        AuditRecord record = recordOf(request, trace, start);
        const auto settle = [&](const Problem &problem) {
            record.problem = shortened(problem, longestProblemDetail);
            record.rowCount = 0;
            record.truncated = false;
            return problemReply(problem, settings.maxResultBytes);
        };
        ToolReply reply = outcome ? ToolReply{std::move(outcome).value()} : settle(outcome.problem());

        // Errors are charged too, since the engine's messages can carry data.
        Transaction transaction(m_workspace.store());
        constexpr qint64 bytesPerRow = 100;
        if (trace.readData && settings.rowsPerHour > 0
            && !chargeBudget(transaction, trace.source->id, std::max(record.rowCount, reply.text.size() / bytesPerRow),
                             settings.rowsPerHour, QDateTime::currentMSecsSinceEpoch()))
            reply = settle({Reason::BudgetExhausted, {trace.source->name, QString::number(settings.rowsPerHour)}});
        record.bytes = reply.text.size();
        audit_log::append(transaction, record);
        transaction.commit();
        return reply;
    }

private:
    QByteArray run(const ToolCall &request, const PolicySnapshot &snapshot, const Cancellation &cancellation,
                   Clock::time_point start, tools::Trace &trace)
    {
        const Settings &settings = snapshot.settings;
        if (cancellation.isCancelled())
            fail(Reason::Cancelled);
        if (settings.paused)
            fail(Reason::Paused);
        if (const auto wait = m_rateLimiter.admit(settings.callsPerMinute, start))
            fail(Reason::RateLimited, {QString::number(settings.callsPerMinute), QString::number(wait->count())});
        const tools::Tool &tool = toolNamed(request.tool, snapshot);
        const tools::Arguments arguments(request.arguments, tool.arguments);
        try {
            return tool.run({m_workspace, snapshot, arguments, cancellation, start, trace});
        } catch (const std::bad_alloc &) { // The call is still audited, and the server lives on.
            fail(Reason::ValueTooLarge, {QString::number(maxValueMiB)});
        }
    }

    static AuditRecord recordOf(const ToolCall &request, const tools::Trace &trace, Clock::time_point start)
    {
        constexpr qsizetype longestName = 200;
        const bool hasArguments = !request.arguments.isUndefined() && !request.arguments.isNull();
        return {.tool = request.tool.left(longestName),
                .arguments = hasArguments ? QString::fromUtf8(JsonWriter().json(request.arguments).view()) : "{}",
                .source = trace.source ? trace.source->name : QString(),
                .tables = trace.touched.tables,
                .columns = trace.touched.columns,
                .rowCount = trace.rowCount,
                .truncated = trace.truncated,
                .durationUs = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start).count(),
                .origin = request.origin,
                .client = request.client.left(longestName)};
    }

    Workspace &m_workspace;
    PolicyCache m_policies;
    RateLimiter m_rateLimiter;
};

Gateway::Gateway(Workspace &workspace) : m_pipeline(std::make_unique<Pipeline>(workspace)) {}

Gateway::~Gateway() = default;

Result<std::vector<ToolDefinition>> Gateway::tools()
{
    static const std::vector<ToolDefinition> definitions = [] {
        std::vector<ToolDefinition> all;
        for (const tools::Tool &tool : tools::allTools())
            all.push_back({tool.name, tool.title, tool.description, tools::inputSchema(tool.arguments)});
        return all;
    }();
    return attempt([&] {
        const auto policy = m_pipeline->policy();
        std::vector<ToolDefinition> listed;
        for (size_t index = 0; index < definitions.size(); ++index) {
            if (isListed(tools::allTools()[index], *policy))
                listed.push_back(definitions[index]);
        }
        return listed;
    });
}

QString Gateway::instructions()
{
    return "BridgeMCP gives read-only access to the data that its owner has chosen to share, and records every call. "
           "Start with list_tables, then describe_table, then query. Replies are capped, so aggregate in SQL, and "
           "never take a reply with \"truncated\": true for the whole answer. Values with **** in them are masked: "
           "show them as they are. An error says how to rewrite the call.";
}

ToolReply Gateway::call(const ToolCall &call, const Cancellation &cancellation)
{
    auto reply = attempt([&] { return m_pipeline->call(call, cancellation); });
    if (reply)
        return std::move(reply).value();
    // No record, so no data. The cause names a path, and goes to the owner's log only.
    qWarning("%s", qUtf8Printable(reply.problem().message()));
    return problemReply({Reason::AuditUnavailable}, longestProblemDetail);
}

Result<QByteArray> Gateway::preview(const QString &source, const QString &table, int rows,
                                    const Cancellation &cancellation)
{
    return attempt([&] {
        using enum tools::ArgumentType;
        const tools::Arguments arguments(QJsonObject{{"source", source}, {"table", table}, {"limit", rows}},
                                         {{"source", Text}, {"table", Text}, {"limit", Count}});
        const auto policy = m_pipeline->policy();
        tools::Trace trace;
        return tools::previewTable({m_pipeline->workspace(), *policy, arguments, cancellation, Clock::now(), trace});
    });
}

} // namespace bridge
