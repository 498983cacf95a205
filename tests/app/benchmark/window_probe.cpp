#include "tests/app/benchmark/window_probe.h"

#include "app/audit/audit_list.h"
#include "app/audit/audit_page.h"
#include "app/audit/text_pager.h"
#include "guard/store/store.h"
#include "guard/store/word_block.h"
#include "tests/app/benchmark/large_workspace.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QWindow>

#include <cstdio>
#include <ctime>

namespace bridge::benchmark {
namespace {

using Clock = std::chrono::steady_clock;

double processorMs(clockid_t clock = CLOCK_PROCESS_CPUTIME_ID)
{
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) * 1e3 + double(time.tv_nsec) / 1e6;
}

struct Stopwatch {
    void print(const QString &title) const
    {
        std::printf("%-58s %7.0f ms   (processor %.0f ms)\n", qPrintable(title),
                    std::chrono::duration<double, std::milli>(Clock::now() - start).count(),
                    processorMs(clock) - startMs);
    }

    clockid_t clock = CLOCK_PROCESS_CPUTIME_ID;
    Clock::time_point start = Clock::now();
    double startMs = processorMs(clock);
};

// Returns once the outcome has been painted too.
void runUntil(const std::function<bool()> &condition)
{
    QTimer wakeUp;
    wakeUp.start(100);
    for (const QDeadlineTimer patience(300'000); !condition();) {
        if (patience.hasExpired())
            qFatal("The window never got there.");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
}

void runFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

double peakMegabytes(qint64 process)
{
    QFile status(QString("/proc/%1/status").arg(process));
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(status.fileName()));
    return QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6;
}

AuditList *auditListOf(const QWidget &window)
{
    return window.findChild<AuditPage *>()->findChild<AuditList *>();
}

} // namespace

WindowProbe::WindowProbe(Workspace &workspace, Destination start)
    : m_state(workspace), m_window(m_state), m_start(start)
{
    m_state.server().serveOn(0);
    m_window.go(start);
    m_window.bringForward();
}

void WindowProbe::measureStart(Clock::time_point launched)
{
    runUntil([this] {
        const auto lists = m_window.findChildren<AuditList *>();
        const auto isLoading = [](const AuditList *list) { return list->records().isLoading(); };
        return m_window.windowHandle()->isExposed() && m_state.hasSources()
               && std::none_of(lists.begin(), lists.end(), isLoading);
    });
    Stopwatch{.start = launched, .startMs = 0}.print("Launch to a filled " + nameOf(m_start) + " page");
}

void WindowProbe::measureIndexing()
{
    const Stopwatch stopwatch;
    timeFilter("absent word, while the index is being built", "zzyzx-absent");
    Database &database = m_state.workspace().store().database();
    const qint64 runs = database.selectInteger("SELECT max(id) FROM audit") / WordBlock::capacity;
    while (database.selectInteger("SELECT count(*) FROM audit_index") < runs)
        runFor(100);
    stopwatch.print("Building the index, in the background");
    const qint64 bytes = database.selectInteger(
        "SELECT sum(length(labels) + length(label_places) + length(words) + length(word_places)) FROM audit_index");
    std::printf("%-58s %7.0f MB   (of a %.0f MB file)\n", "Size of the index", double(bytes) / 1e6,
                double(QFileInfo(database.path()).size()) / 1e6);
}

void WindowProbe::measureFilters()
{
    runUntil([this] { return m_state.server().state() == ServerState::Running; });
    timeFilter("refused", {}, {"Refused"});
    timeFilter("rare status", {}, {"Your changes"});
    timeFilter("source and last hour", {}, {"large", "Last hour"});
    timeFilter("choices that never meet", {}, {"Failed", "Command line"});
    timeFilter("one letter", "e");
    timeFilter("common word", "revenue");
    timeFilter("one table", "ledger_1234");
    timeFilter("word of the oldest record", rareWord);
    timeFilter("a number", "4815162");
    timeFilter("absent word", "zzyzx-absent");
    timeFilter("absent Chinese word", "工资");
    timeFilter("common words that never meet", "revenue email");
    timeFilter("common word and status that never meet", "revenue", {"Refused"});
    timeFilter("nine words, two of which never meet", "select e from ledger_ where id 1 revenue email");
    timeFilter("common letter and absent letter", "e §");
    timeFilter("none", {});
}

void WindowProbe::timeFilter(const QString &title, const QString &text, const QStringList &choices)
{
    auto *page = m_window.findChild<AuditPage *>();
    const AuditModel &records = auditListOf(m_window)->records();
    page->showStatus(Status::Error);
    runUntil([&] { return !records.isLoading(); });

    const Stopwatch stopwatch;
    page->showStatus({});
    page->findChild<QLineEdit *>()->setText(text);
    for (QComboBox *box : page->findChildren<QComboBox *>()) {
        for (const QString &choice : choices)
            box->setCurrentText(choice);
    }
    runUntil([&] { return !records.isLoading(); });
    stopwatch.print(QString("Filter: %1 [%2]").arg(title).arg(records.rowCount()));
}

void WindowProbe::measureNewCalls()
{
    const AuditModel &records = auditListOf(m_window)->records();
    QList<qint64> delays;
    for (int call = 0; call < 21; ++call) {
        const qint64 newest = records.rowAt(0).record().id;
        QProcess server;
        server.start(ServerSupervisor::bundledProgram(), {"--data-dir", m_state.workspace().options().dataDir, "call",
                                                          "query", R"({"sql": "SELECT name FROM ledger_7"})"});
        runUntil([&] { return records.rowAt(0).record().id > newest; });
        delays += QDateTime::currentMSecsSinceEpoch() - records.rowAt(0).record().timeMs;
        server.waitForFinished();
        runFor(7 * call); // So as to meet the feed at every phase of its polling.
    }
    std::sort(delays.begin(), delays.end());
    std::printf("%-58s %7lld ms   (median %lld ms)\n", "Another process's call is painted, worst of 21", delays.last(),
                delays.at(10));
}

void WindowProbe::measureHugeRecord()
{
    AuditList *list = auditListOf(m_window);
    for (const QString &filler : {QStringLiteral("1,"), QStringLiteral("xx")}) {
        const qint64 newest = list->records().rowAt(0).record().id;
        const QString sql = "SELECT " + filler.repeated(2'000'000);
        m_state.server().client().callTool("query", R"({"sql": ")" + sql.toUtf8() + R"("})");

        const Stopwatch stopwatch{.clock = CLOCK_THREAD_CPUTIME_ID};
        runUntil([&] { return list->records().rowAt(0).record().id > newest; });
        list->selectRow(0);
        runUntil([&] { return m_window.findChild<AuditPage *>()->findChild<TextPager *>()->text() == sql; });
        stopwatch.print(QString("Opening 4 MB of \"%1\" (processor: the UI thread's)").arg(filler));
    }
}

void WindowProbe::measureIdle()
{
    constexpr int idleMs = 20'000;
    clockid_t serverClock{};
    clock_getcpuclockid(pid_t(m_state.server().processId()), &serverClock);
    for (int page = 0; page < int(Names<Destination>::all.size()); ++page) {
        m_window.go(static_cast<Destination>(page));
        runFor(1000);
    }
    m_window.go(Destination::Audit);
    runFor(1000);
    const double app = processorMs();
    const double server = processorMs(serverClock);
    runFor(idleMs);
    std::printf("%-58s %7.2f %%    (its server %.2f %%)\n", "Idle for 20 s with every page built, of a core",
                100 * (processorMs() - app) / idleMs, 100 * (processorMs(serverClock) - server) / idleMs);
}

void WindowProbe::measureMemory()
{
    std::printf("%-58s %7.0f MB   (its server %.0f MB)\n", "Peak resident memory so far",
                peakMegabytes(QApplication::applicationPid()), peakMegabytes(m_state.server().processId()));
}

} // namespace bridge::benchmark
