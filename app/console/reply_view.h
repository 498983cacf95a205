#pragma once

#include "app/console/tool_runner.h"

#include <QWidget>

class QStackedLayout;
class QTabBar;

namespace bridge {

class Badge;
class EmptyState;
class Label;
class ResultGrid;
class TextPager;

// What became of the console's call: its rows as a grid or its reason, and the reply as the AI would get it.
class ReplyView : public QWidget {
    Q_OBJECT

public:
    ReplyView();

    void showRunning() { enter(Phase::Running); }
    void showCancelled() { enter(Phase::Cancelled); }
    void showFailure(const QString &error);
    void showOutcome(const ToolOutcome &outcome);

    const ToolOutcome &outcome() const { return m_outcome; }

private:
    enum class Phase { Idle, Running, Cancelled, Undelivered, Answered };
    enum Tab { ResultTab, SampleTab, RawTab };

    void enter(Phase phase);
    void present();
    void presentOutcome();
    void presentProblem();

    Phase m_phase = Phase::Idle;
    QString m_error;
    ToolOutcome m_outcome;

    QWidget *m_heading;
    Badge *m_status;
    Badge *m_truncated;
    Label *m_figures;
    QTabBar *m_tabs;
    QStackedLayout *m_pages;
    EmptyState *m_message;
    ResultGrid *m_grid;
    TextPager *m_raw;
};

} // namespace bridge
