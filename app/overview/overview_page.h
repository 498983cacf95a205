#pragma once

#include "app/connect/connections.h"
#include "app/shell/destination.h"
#include "app/widgets/page.h"

namespace bridge {

class ActivityChart;
class StatTile;

class OverviewPage : public Page {
    Q_OBJECT

public:
    OverviewPage(AppState &state, Connections &connections);

signals:
    void pageRequested(bridge::Destination destination);
    void auditRequested(std::optional<bridge::Status> status);
    void recordRequested(qint64 id);
    void serverLogRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createPauseSwitch();
    QWidget *createConnectNudge(Connections &connections);
    QWidget *createChartCard();
    QWidget *createRecentCard();
    QWidget *createLimitsCard();
    QWidget *createServerCard();
    void showSources();
    void loadCalls();
    void showCalls();

    AppState &m_state;
    std::vector<CallCounts> m_hours;
    Job m_callsJob;
    QTimer m_callsTimer;

    StatTile *m_sources;
    StatTile *m_tables;
    StatTile *m_calls;
    StatTile *m_refusals;
    ActivityChart *m_chart;
};

} // namespace bridge
