// Measures the app with 1,000,000 audit records and a source of 2,000 tables. It reads /proc, so it needs Linux.

#include "app/core/language.h"
#include "app/theme/theme.h"
#include "tests/app/benchmark/large_workspace.h"
#include "tests/app/benchmark/window_probe.h"

#include <QApplication>

#include <cstdio>

using namespace bridge;

namespace {

using LaunchClock = std::chrono::steady_clock;

// Each stage has a process of its own, so that its start and its memory are those of a real launch.
void launchStage(const test::Sandbox &sandbox, const QString &stage, Destination page)
{
    const QString now = QString::number(LaunchClock::now().time_since_epoch().count());
    if (QProcess::execute(QCoreApplication::applicationFilePath(), {sandbox.dataDir(), stage, nameOf(page), now}) != 0)
        qFatal("The stage \"%s\" failed.", qPrintable(stage));
}

void launchStages()
{
    test::Sandbox sandbox;
    qputenv("HOME", sandbox.path("home").toLocal8Bit()); // The app looks for AI clients there.
    std::puts("Writing 1,000,000 audit records and a source of 2,000 tables...");
    benchmark::fillLargeWorkspace(sandbox);
    std::puts("\nThe first launch, on a log that was written wholly while the app was closed");
    launchStage(sandbox, "index", Destination::Audit);
    std::puts("\nLater launches. [Rows in the first page]");
    launchStage(sandbox, "start", Destination::Overview);
    launchStage(sandbox, "start", Destination::Sources);
    launchStage(sandbox, "use", Destination::Audit);
}

void runStage(const QString &dataDir, const QString &stage, Destination page, LaunchClock::time_point launched)
{
    const auto workspace = Workspace::open({.dataDir = dataDir}).value();
    theme::apply(ThemeChoice::Light);
    applyLanguage(Language::English);
    benchmark::WindowProbe probe(*workspace, page);
    probe.measureStart(launched);
    if (stage == u"index") {
        probe.measureIndexing();
        probe.measureMemory();
    } else if (stage == u"use") {
        probe.measureFilters();
        probe.measureNewCalls();
        probe.measureIdle();
        probe.measureMemory();
        probe.measureHugeRecord();
        probe.measureMemory();
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const QStringList arguments = QApplication::arguments();
    const Result<> outcome = attempt([&] {
        if (arguments.size() != 5)
            return launchStages();
        runStage(arguments[1], arguments[2], fromName<Destination>(arguments[3]).value_or(Destination::Audit),
                 LaunchClock::time_point(LaunchClock::duration(arguments[4].toLongLong())));
    });
    if (!outcome)
        qCritical("%s", qPrintable(outcome.problem().message()));
    return outcome ? 0 : 1;
}
