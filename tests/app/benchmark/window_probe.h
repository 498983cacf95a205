#pragma once

#include "app/core/app_state.h"
#include "app/shell/main_window.h"

namespace bridge::benchmark {

// The real window and its server, measured from inside their process. Each measurement prints its lines.
class WindowProbe {
public:
    WindowProbe(Workspace &workspace, Destination start);

    void measureStart(std::chrono::steady_clock::time_point launched);
    void measureIndexing();
    void measureFilters();
    void measureNewCalls();
    void measureHugeRecord();
    void measureIdle();
    void measureMemory();

private:
    void timeFilter(const QString &title, const QString &text, const QStringList &choices = {});

    AppState m_state;
    MainWindow m_window;
    Destination m_start;
};

} // namespace bridge::benchmark
