#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/terminal.h"

#include <QDateTime>
#include <QJsonDocument>

namespace bridge::cli {
namespace {

QString shortened(const QString &text)
{
    constexpr qsizetype longest = 400;
    if (text.size() <= longest)
        return text;
    return text.first(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + "... (--json has it all)";
}

void printRecord(const AuditRecord &record)
{
    QStringList heading{'#' + QString::number(record.id),
                        QDateTime::fromMSecsSinceEpoch(record.timeMs).toString("yyyy-MM-dd HH:mm:ss"),
                        nameOf(record.status()).leftJustified(8), shortened(record.tool)};
    if (!record.source.isEmpty())
        heading << "on " + shortened(record.source);
    heading << "from " + nameOf(record.origin) + (record.client.isEmpty() ? "" : " (" + shortened(record.client) + ')');
    if (record.tool != policyTool && !record.problem)
        heading << counted(record.rowCount, "row") + (record.truncated ? ", truncated" : "");
    printLine(heading.join("  "));
    printLine("    " + shortened(record.arguments));
    if (record.problem)
        printLine("    " + nameOf(record.problem->code()) + ": " + shortened(record.problem->message()));
}

int runAuditList(Invocation &invocation)
{
    AuditFilter filter{
        .tool = invocation.value("tool"), .source = invocation.value("source"), .text = invocation.value("search")};
    if (invocation.has("status"))
        filter.status = choice<Status>("--status", invocation.value("status"));
    if (invocation.has("origin"))
        filter.origin = choice<Origin>("--origin", invocation.value("origin"));
    int remaining = invocation.number("limit", {1, std::numeric_limits<int>::max()}).value_or(filter.limit);

    // In pages, so that a log of any length takes little memory.
    constexpr int pageSize = 500;
    while (remaining > 0) {
        filter.limit = std::min(remaining, pageSize);
        const std::vector<AuditRecord> page = invocation.owner().auditRecords(filter).value();
        if (page.empty())
            break;
        for (const AuditRecord &record : page) {
            if (invocation.has("json"))
                printJson(QJsonDocument(record.toJson()).toJson(QJsonDocument::Compact));
            else
                printRecord(record);
        }
        remaining -= int(page.size());
        filter.beforeId = page.back().id;
    }
    if (!filter.beforeId && !invocation.has("json"))
        printLine("No records.");
    return exitSuccess;
}

int runAuditVerify(Invocation &invocation)
{
    const ChainCheck check = invocation.owner().verifyAudit().value();
    if (check.firstBroken) {
        printLine(QString("The audit log is broken: record #%1 is altered or missing. Intact before it: %2.")
                      .arg(*check.firstBroken)
                      .arg(counted(check.intactRecords, "record")));
        return exitFailure;
    }
    printLine(QString("The audit log is intact: %1.").arg(counted(check.intactRecords, "record")));
    if (check.intactRecords > 0)
        printLine("Last hash: " + check.head);
    return exitSuccess;
}

} // namespace

Command auditListCommand()
{
    return {.name = "audit list",
            .summary = "List calls and changes of policy, newest first.",
            .options = {{"json", "", "Print each record in full, as one JSON object a line."},
                        {"limit", "N", QString("At most N records. The default is %1.").arg(AuditFilter().limit)},
                        {"status", "STATUS", "Only one of: " + allNames<Status>().join(", ") + '.'},
                        {"origin", "ORIGIN", "Only one of: " + allNames<Origin>().join(", ") + '.'},
                        {"tool", "TOOL", "Only calls of this tool, or \"policy\" for your own changes."},
                        {"source", "NAME", "Only this source."},
                        {"search", "TEXT", "Only with each of these words in the record or its reason."}},
            .run = runAuditList};
}

Command auditVerifyCommand()
{
    return {.name = "audit verify",
            .summary = "Check the audit log's hash chain.",
            .details = "The exit code is 1 if a record is altered or missing. Whoever can write the log can also "
                       "rebuild the whole chain, so keep a copy of the last hash elsewhere.",
            .run = runAuditVerify};
}

} // namespace bridge::cli
