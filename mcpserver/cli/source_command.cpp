#include "mcpserver/cli/commands.h"
#include "mcpserver/cli/policy_report.h"
#include "mcpserver/cli/terminal.h"
#include "mcpserver/public_json.h"

namespace bridge::cli {
namespace {

// What `source add` and `source set` share, and `--unset` takes back.
enum class SourceOption { Description, AllowRecursive, AllowFunction, MaxRows, TimeoutMs };

} // namespace
} // namespace bridge::cli

template <>
struct bridge::Names<bridge::cli::SourceOption> {
    static constexpr std::array all{"description", "allow-recursive", "allow-function", "max-rows", "timeout-ms"};
};

namespace bridge::cli {
namespace {

std::vector<Option> withSourceOptions(std::vector<Option> options)
{
    options.insert(options.end(),
                   {{"description", "TEXT", "What the data is about, for the AI."},
                    {"allow-recursive", "", "Allow recursive WITH queries."},
                    {"allow-function", "NAME", "Allow a function beside the harmless built-in ones. May be repeated.",
                     Option::Count::Repeatable},
                    {"max-rows", "N", "This source's row cap, in place of MAX_ROWS."},
                    {"timeout-ms", "N", "This source's time limit, in place of QUERY_TIMEOUT_MS."}});
    return options;
}

void applyOptions(const Invocation &invocation, SourceConfig &config)
{
    if (invocation.has("path")) {
        if (invocation.value("path").isEmpty())
            throw UsageError{"--path cannot be empty."};
        config.path = QFileInfo(invocation.value("path")).absoluteFilePath();
    }
    if (invocation.has("description"))
        config.description = invocation.value("description");
    if (invocation.has("allow-recursive"))
        config.allowRecursive = true;
    config.allowedFunctions << invocation.values("allow-function");
    config.allowedFunctions.removeDuplicates();
    if (const auto rows = invocation.number("max-rows", numberRange(Setting::MaxRows).value()))
        config.maxRows = rows;
    if (const auto limit = invocation.number("timeout-ms", numberRange(Setting::QueryTimeoutMs).value()))
        config.timeoutMs = limit;
}

void unset(SourceOption option, SourceConfig &config)
{
    switch (option) {
    case SourceOption::Description:
        return config.description.clear();
    case SourceOption::AllowRecursive:
        config.allowRecursive = false;
        return;
    case SourceOption::AllowFunction:
        return config.allowedFunctions.clear();
    case SourceOption::MaxRows:
        return config.maxRows.reset();
    case SourceOption::TimeoutMs:
        return config.timeoutMs.reset();
    }
}

std::vector<Option> sourceSetOptions()
{
    std::vector<Option> options =
        withSourceOptions({{"name", "NAME", "Rename the source."}, {"path", "FILE", "Where the file is now."}});
    options.push_back({"unset", "OPTION",
                       QString("Take back one of: %1. May be repeated.").arg(allNames<SourceOption>().join(", ")),
                       Option::Count::Repeatable});
    return options;
}

int runSourceAdd(Invocation &invocation)
{
    SourceConfig config{.name = invocation.operands()[0]};
    if (invocation.has("kind"))
        config.kind = choice<SourceKind>("--kind", invocation.value("kind"));
    applyOptions(invocation, config);
    const auto visibility = invocation.has("hidden") ? InitialVisibility::Hidden : InitialVisibility::Visible;
    const Result<SourceOverview> added = invocation.owner().addSource(config, visibility);
    // The guard's messages leave paths out, since an AI may read them.
    if (!added)
        printError(QDir::toNativeSeparators(config.path) + " was not added.");
    printLines(policyReport(added.value(), ModesSetBy::Detection));
    return exitSuccess;
}

int runSourceList(Invocation &invocation)
{
    const std::vector<SourceOverview> sources = invocation.owner().sources().value();
    if (invocation.has("json")) {
        printJson(public_json::sources(sources));
        return exitSuccess;
    }
    if (sources.empty()) {
        printLine("There are no sources yet. \"source add\" registers one, and \"demo\" makes one up.");
        return exitSuccess;
    }
    std::vector<QStringList> rows{{"NAME", "KIND", "VISIBLE TABLES", "STATE", "PATH"}};
    for (const SourceOverview &source : sources) {
        const auto visible = std::count_if(source.tables.begin(), source.tables.end(),
                                           [](const TableOverview &table) { return table.exposure.visible; });
        const qsizetype toReview = reviewCount(source);
        const QString state = toReview > 0 ? QString("%1 to review").arg(toReview) : "ready";
        rows.push_back({source.config.name, nameOf(source.config.kind),
                        QString("%1 of %2").arg(visible).arg(source.tables.size()),
                        source.unavailable ? "unavailable" : state, QDir::toNativeSeparators(source.config.path)});
    }
    printLines(aligned(rows));
    return exitSuccess;
}

int runSourceShow(Invocation &invocation)
{
    const SourceOverview source = invocation.owner().source(invocation.operands()[0]).value();
    if (invocation.has("json"))
        printJson(public_json::source(source));
    else
        printLines(policyReport(source));
    return exitSuccess;
}

int runSourceSet(Invocation &invocation)
{
    const std::vector<Option> options = sourceSetOptions();
    if (std::none_of(options.begin(), options.end(), [&](const Option &option) { return invocation.has(option.name); }))
        throw UsageError{"Give at least one option to change."};
    const auto edit = [&](SourceConfig &config) {
        for (const QString &name : invocation.values("unset"))
            unset(choice<SourceOption>("--unset", name), config);
        if (invocation.has("name"))
            config.name = invocation.value("name");
        applyOptions(invocation, config);
    };
    SourceConfig trial;
    edit(trial); // Finds a usage error before anything is opened.
    printLines(policyReport(invocation.owner().updateSource(invocation.operands()[0], edit).value()));
    return exitSuccess;
}

int runSourceRefresh(Invocation &invocation)
{
    printLines(policyReport(invocation.owner().refreshSource(invocation.operands()[0]).value()));
    return exitSuccess;
}

int runSourceRemove(Invocation &invocation)
{
    const QString &name = invocation.operands()[0];
    invocation.owner().removeSource(name).value();
    printLine(QString("Removed the source %1. Its file and its audit records are kept.").arg(name));
    return exitSuccess;
}

} // namespace

Command sourceAddCommand()
{
    return {.name = "source add",
            .operands = {"NAME"},
            .summary = "Register a database.",
            .details = "Its tables start visible, and columns that look sensitive start masked. The file is only ever "
                       "read.\n\n"
                       "  bridgemcp-server source add shop --kind sqlite --path shop.db",
            .options = withSourceOptions({{"kind", "KIND", "sqlite, which is the default."},
                                          {"path", "FILE", "The database file.", Option::Count::Required},
                                          {"hidden", "", "Start with every table hidden."}}),
            .run = runSourceAdd};
}

Command sourceListCommand()
{
    return {.name = "source list",
            .summary = "List the sources.",
            .options = {{"json", "", "Print a JSON array, with every table and column."}},
            .run = runSourceList};
}

Command sourceShowCommand()
{
    return {.name = "source show",
            .operands = {"NAME"},
            .summary = "Show what is visible, masked and hidden, and why.",
            .options = {{"json", "", "Print a JSON object, with every table and column."}},
            .run = runSourceShow};
}

Command sourceSetCommand()
{
    return {.name = "source set",
            .operands = {"NAME"},
            .summary = "Change a source's options.",
            .details = "Options that are not named stay as they are. --unset is applied first.\n\n"
                       "  bridgemcp-server source set shop --max-rows 50 --unset allow-recursive",
            .options = sourceSetOptions(),
            .run = runSourceSet};
}

Command sourceRefreshCommand()
{
    return {.name = "source refresh",
            .operands = {"NAME"},
            .summary = "Read a source's schema again.",
            .details = "Your choices are kept. New and changed tables and columns stay hidden until you review them.",
            .run = runSourceRefresh};
}

Command sourceRemoveCommand()
{
    return {.name = "source remove",
            .operands = {"NAME"},
            .summary = "Forget a source and its policy.",
            .details = "Its file and its audit records are kept.",
            .run = runSourceRemove};
}

} // namespace bridge::cli
