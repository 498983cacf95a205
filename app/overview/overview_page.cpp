#include "app/overview/overview_page.h"

#include "app/audit/audit_list.h"
#include "app/core/language.h"
#include "app/overview/activity_chart.h"
#include "app/overview/server_pill.h"
#include "app/overview/stat_tile.h"
#include "app/settings/setting_text.h"
#include "app/sources/policy_facts.h"
#include "app/widgets/banner.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"
#include "app/widgets/switch.h"

namespace bridge {
namespace {

using namespace std::chrono_literals;

QLayout *legendEntry(Token color, const std::function<QString()> &text)
{
    Label *dot = label(TextStyle::Body, [] { return "●"; });
    dot->setColor(color);
    return row({dot, label(TextStyle::Muted, text)}, 4);
}

QPushButton *cardLink(const std::function<QString()> &text)
{
    QPushButton *link = button(ButtonKind::Link);
    translated(link, [link, text] { link->setText(text()); });
    return link;
}

} // namespace

OverviewPage::OverviewPage(AppState &state, Connections &connections)
    : m_state(state),
      m_sources(new StatTile(Glyph::Database, Token::Accent)),
      m_tables(new StatTile(Glyph::Eye, Token::Accent)),
      m_calls(new StatTile(Glyph::Audit, Token::Accent)),
      m_refusals(new StatTile(Glyph::Refused, Token::Refused)),
      m_chart(new ActivityChart)
{
    addHeaderWidget(createPauseSwitch());
    QLayout *tiles = row({{m_sources, 1}, {m_tables, 1}, {m_calls, 1}, {m_refusals, 1}}, 12);
    QLayout *figures = row({{createChartCard(), 2}, {createLimitsCard(), 1}}, 12);
    body()->addWidget(scrolled(
        column({createConnectNudge(connections), tiles, figures, {createRecentCard(), 1}, createServerCard()}, 12)));

    for (StatTile *tile : {m_sources, m_tables})
        connect(tile, &StatTile::clicked, this, [this] { emit pageRequested(Destination::Sources); });
    connect(m_calls, &StatTile::clicked, this, [this] { emit auditRequested({}); });
    connect(m_refusals, &StatTile::clicked, this, [this] { emit auditRequested(Status::Rejected); });
    connect(&state, &AppState::sourcesChanged, this, &OverviewPage::showSources);

    m_callsTimer.setSingleShot(true);
    connect(&m_callsTimer, &QTimer::timeout, this, &OverviewPage::loadCalls);
    connect(&state.feed(), &LiveFeed::recordsAdded, this, [this] {
        constexpr auto soon = 150ms;
        if (!m_callsTimer.isActive() || m_callsTimer.intervalAsDuration() > soon)
            m_callsTimer.start(soon);
    });
    translated(this, [this] {
        setHeading(tr("Overview"), tr("What Claude can see, and what it has asked for."));
        showSources();
        showCalls();
    });
}

void OverviewPage::showEvent(QShowEvent *event)
{
    m_callsTimer.start(0);
    Page::showEvent(event);
}

QWidget *OverviewPage::createPauseSwitch()
{
    auto *pause = new Switch(Token::Failed);
    translated(pause, [pause] { pause->setText(tr("Pause all AI access")); });
    const auto follow = [this, pause] { pause->setChecked(m_state.settings().paused); };
    follow();
    connect(&m_state, &AppState::settingsChanged, pause, follow);
    connect(pause, &Switch::clicked, &m_state, &AppState::setPaused);
    return pause;
}

QWidget *OverviewPage::createConnectNudge(Connections &connections)
{
    auto *nudge = new Banner;
    QPushButton *go = button(ButtonKind::Primary, Glyph::Plug);
    nudge->addButton(go);
    translated(go, [go] { go->setText(tr("Connect to Claude")); });
    connect(go, &QPushButton::clicked, this, [this, &connections] {
        connections.connectClaude();
        emit pageRequested(Destination::Connect);
    });
    const auto follow = [nudge, &connections] {
        if (connections.isKnown() && !connections.isAnyConnected())
            nudge->present(Token::Accent, [] { return tr("One step left: add BridgeMCP to Claude's config."); });
        else
            nudge->hide();
    };
    follow();
    connect(&connections, &Connections::changed, nudge, follow);
    return nudge;
}

QWidget *OverviewPage::createChartCard()
{
    return new Card(column({row({{label(TextStyle::Strong, [] { return tr("Last 24 hours"); }), 1},
                                 legendEntry(Token::AccentFill, [] { return tr("Answered"); }),
                                 legendEntry(Token::Refused, [] { return tr("Refused"); }),
                                 legendEntry(Token::Failed, [] { return tr("Failed"); })},
                                12),
                            {m_chart, 1}}),
                    14);
}

QWidget *OverviewPage::createRecentCard()
{
    auto *list = new AuditList(m_state, AuditList::Form::Brief);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list->setMinimumHeight(100);
    connect(list, &AuditList::recordChosen, this, &OverviewPage::recordRequested);
    QPushButton *all = cardLink([] { return tr("See all"); });
    connect(all, &QPushButton::clicked, this, [this] { emit auditRequested({}); });
    QBoxLayout *heading = row({{label(TextStyle::Strong, [] { return tr("Recent activity"); }), 1}, all});
    heading->setContentsMargins(13, 11, 13, 0);
    return new Card(column({heading, {list, 1}}), 1);
}

QWidget *OverviewPage::createLimitsCard()
{
    QPushButton *change = cardLink([] { return tr("Change"); });
    connect(change, &QPushButton::clicked, this, [this] { emit pageRequested(Destination::Settings); });
    QBoxLayout *lines =
        column({row({{label(TextStyle::Strong, [] { return tr("Limits in force"); }), 1}, change})}, 10);
    for (const auto &limit : {std::pair{Setting::MaxRows, &Settings::maxRows},
                              std::pair{Setting::MaxResultBytes, &Settings::maxResultBytes},
                              std::pair{Setting::QueryTimeoutMs, &Settings::queryTimeoutMs},
                              std::pair{Setting::RowsPerHour, &Settings::rowsPerHour},
                              std::pair{Setting::CallsPerMinute, &Settings::callsPerMinute}}) {
        const auto figure = [this, member = limit.second] {
            const int number = m_state.settings().*member;
            return number ? QLocale().toString(number) : tr("No limit");
        };
        Label *value = label(TextStyle::Body, figure);
        connect(&m_state, &AppState::settingsChanged, value, [value, figure] { value->setText(figure()); });
        lines->addLayout(row(
            {{label(TextStyle::Muted, [setting = limit.first] { return SettingText::title(setting); }), 1}, value}));
    }
    return new Card(lines, 14);
}

QWidget *OverviewPage::createServerCard()
{
    auto *state = new Badge;
    Label *detail = paragraph();
    detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton *log = cardLink([] { return tr("Log"); });
    connect(log, &QPushButton::clicked, this, &OverviewPage::serverLogRequested);
    const auto follow = [&server = m_state.server(), state, detail] {
        state->setPill(serverPill(server));
        detail->setText(server.detailText());
    };
    auto *card =
        new Card(row({label(TextStyle::Strong, [] { return tr("Local server"); }), state, {detail, 1}, log}, 12));
    card->layout()->setContentsMargins(14, 9, 14, 9);
    translated(card, follow);
    connect(&m_state.server(), &ServerSupervisor::stateChanged, card, follow);
    return card;
}

void OverviewPage::showSources()
{
    PolicyCounts all;
    int unavailable = 0;
    for (const SourceSnapshot &source : m_state.sources()) {
        const PolicyCounts counts = countPolicy(*source);
        all.tables += counts.tables;
        all.visibleTables += counts.visibleTables;
        all.awaitingReview += counts.awaitingReview;
        unavailable += source->unavailable.has_value();
    }
    const QString calm = all.awaitingReview ? tr("%Ln to review", nullptr, all.awaitingReview) : tr("read-only");
    m_sources->setFigure(tr("Sources"), std::ssize(m_state.sources()),
                         unavailable ? tr("%Ln unavailable", nullptr, unavailable) : calm);
    m_tables->setFigure(tr("Visible tables"), all.visibleTables, tr("of %L1").arg(all.tables));
}

void OverviewPage::loadCalls()
{
    if (!isVisible())
        return;
    if (m_callsJob.isRunning()) {
        m_callsTimer.start(100ms);
        return;
    }
    m_callsTimer.start(1min); // The hours move on with no new call.
    m_callsJob.run([&owner = m_state.owner()] { return owner.hourlyCounts(); },
                   [this](const Result<std::vector<CallCounts>> &hours) {
                       if (!hours) {
                           emit m_state.failed(hours.problem());
                           return;
                       }
                       m_hours = *hours;
                       showCalls();
                   });
}

void OverviewPage::showCalls()
{
    CallCounts day;
    for (const CallCounts &hour : m_hours) {
        day.calls += hour.calls;
        day.refusals += hour.refusals;
    }
    m_calls->setFigure(tr("Calls"), day.calls, tr("in 24 hours"));
    m_refusals->setFigure(tr("Refused"), day.refusals, tr("in 24 hours"));
    m_chart->setHours(m_hours);
    m_chart->setAccessibleName(tr("Calls in each of the last 24 hours"));
}

} // namespace bridge
