#include "app/console/console_page.h"

#include "app/audit/audit_wording.h"
#include "app/console/case_list.h"
#include "app/console/reply_view.h"
#include "app/console/tool_form.h"
#include "app/core/app_state.h"
#include "app/core/language.h"
#include "app/supervision/server_log_dialog.h"
#include "app/widgets/banner.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"
#include "guard/gateway/demo.h"

#include <QShortcut>
#include <QSplitter>

namespace bridge {

ConsolePage::ConsolePage(AppState &state)
    : m_state(state),
      m_runner(state),
      m_serverBanner(new Banner),
      m_showLog(button()),
      m_demoBanner(new Banner),
      m_createDemo(button(ButtonKind::Primary)),
      m_casesTitle(new Label(TextStyle::Strong)),
      m_cases(new CaseList),
      m_tool(comboBox()),
      m_purpose(new Label(TextStyle::Muted)),
      m_run(button(ButtonKind::Primary, Glyph::Play)),
      m_cancel(button()),
      m_form(new ToolForm),
      m_reply(new ReplyView)
{
    arrange();
    connect(m_tool, &QComboBox::currentIndexChanged, this, &ConsolePage::showTool);
    connect(m_form, &ToolForm::editorsChanged, this, &ConsolePage::orderFocus);
    connect(m_form, &ToolForm::submitted, this, &ConsolePage::runForm);
    connect(m_run, &QPushButton::clicked, this, &ConsolePage::runForm);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, [this] { runForm(); });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_runner.cancel();
        m_reply->showCancelled();
        showRunning();
    });
    connect(&m_runner, &ToolRunner::answered, m_reply, &ReplyView::showOutcome);
    connect(&m_runner, &ToolRunner::failed, m_reply, &ReplyView::showFailure);
    connect(&m_runner, &ToolRunner::answered, this, &ConsolePage::showRunning);
    connect(&m_runner, &ToolRunner::failed, this, &ConsolePage::showRunning);

    connect(m_cases, &CaseList::chosen, this, &ConsolePage::runCase);
    connect(m_createDemo, &QPushButton::clicked, this, &ConsolePage::createDemo);
    connect(m_showLog, &QPushButton::clicked, this, [this] {
        auto *dialog = new ServerLogDialog(m_state.server(), this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    connect(&state.server(), &ServerSupervisor::stateChanged, this, &ConsolePage::showServerState);
    connect(&state, &AppState::sourcesChanged, this, &ConsolePage::loadTools);

    translated(this, [this] { retranslate(); });
    showServerState();
    showRunning();
    loadTools();
}

void ConsolePage::arrange()
{
    m_serverBanner->addButton(m_showLog);
    m_demoBanner->addButton(m_createDemo);
    m_purpose->setElided(Qt::ElideRight);
    m_run->setObjectName("run");
    m_cancel->setObjectName("cancel");
    m_createDemo->setObjectName("createDemo");
    m_tool->setObjectName("tool");

    m_casesTitle->setContentsMargins(8, 8, 8, 0);
    auto *examples = new Card(column({m_casesTitle, {m_cases, 1}}, 4), 6);
    examples->setFixedWidth(18 * fontMetrics().horizontalAdvance(u'M') + 56);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(new Card(column({row({m_tool, {m_purpose, 1}, m_cancel, m_run}), {m_form, 1}}, 10), 12));
    splitter->addWidget(new Card(column({m_reply}), 1));
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({240, 340});
    splitter->restoreState(m_state.preferences().value("console/split").toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, splitter] { m_state.preferences().setValue("console/split", splitter->saveState()); });

    body()->addWidget(m_serverBanner);
    body()->addWidget(m_demoBanner);
    body()->addLayout(row({examples, {splitter, 1}}, 12), 1);
}

void ConsolePage::retranslate()
{
    setHeading(tr("Tool console"), tr("Call a tool just as Claude would, through the same guard."));
    m_showLog->setText(tr("Server log"));
    m_createDemo->setText(tr("Create the demo"));
    m_casesTitle->setText(tr("Try the guard on the demo"));
    m_tool->setAccessibleName(tr("Tool"));
    m_run->setText(tr("Run"));
    m_run->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    m_cancel->setText(tr("Cancel"));
    offerTools();
}

void ConsolePage::orderFocus()
{
    const QWidgetList order = QWidgetList{m_cases, m_tool} + m_form->editors() + QWidgetList{m_run, m_cancel};
    for (qsizetype index = 1; index < order.size(); ++index)
        setTabOrder(order[index - 1], order[index]);
}

void ConsolePage::loadTools()
{
    QStringList sources;
    for (const SourceSnapshot &source : m_state.sources())
        sources.append(source->config.name);
    m_form->setSources(sources);
    if (m_state.source(demoSourceName))
        m_demoBanner->hide();

    m_toolsJob.run([&gateway = m_state.gateway()] { return gateway.tools(); },
                   [this](const Result<std::vector<ToolDefinition>> &tools) {
                       if (!tools) {
                           m_reply->showFailure(tools.problem().message());
                           return;
                       }
                       m_tools = *tools;
                       offerTools();
                   });
}

void ConsolePage::offerTools()
{
    const QSignalBlocker quiet(m_tool);
    const QString chosen = m_tool->count() > 0 ? m_tool->currentData().toString() : "query";
    m_tool->clear();
    for (const ToolDefinition &tool : m_tools)
        m_tool->addItem(AuditWording::tool(tool.name), tool.name);
    m_tool->setCurrentIndex(std::max(0, m_tool->findData(chosen)));
    showTool();
}

void ConsolePage::showTool()
{
    if (m_tool->currentIndex() < 0)
        return;
    const ToolDefinition &tool = m_tools.at(m_tool->currentIndex());
    const QHash<QString, QString> purposes{{"query", tr("Runs one SELECT statement.")},
                                           {"search", tr("Finds the rows that hold a word.")},
                                           {"list_tables", tr("Lists the visible tables.")},
                                           {"describe_table", tr("Gives columns and sample rows.")},
                                           {"list_sources", tr("Lists the sources and their caps.")}};
    m_purpose->setText(purposes.value(tool.name, tool.description));
    m_form->setSchema(tool.inputSchema);
}

void ConsolePage::showServerState()
{
    const ServerSupervisor &server = m_state.server();
    if (server.state() != ServerState::Failed) {
        m_serverBanner->hide();
        return;
    }
    m_serverBanner->present(Token::Failed, [&server] {
        return tr("The console needs the local server, which is not running. %1").arg(server.detailText());
    });
}

void ConsolePage::showRunning()
{
    if (m_cancel->hasFocus())
        m_run->setFocus();
    m_cancel->setVisible(m_runner.isRunning());
}

void ConsolePage::runForm()
{
    m_cases->clearSelection();
    if (m_tool->currentIndex() >= 0)
        run(m_tool->currentData().toString(), m_form->arguments());
}

void ConsolePage::run(const QString &tool, const QJsonObject &arguments)
{
    m_reply->showRunning();
    m_runner.run(tool, arguments);
    showRunning();
}

void ConsolePage::runCase(const BoundaryCase &example)
{
    if (!m_state.source(demoSourceName)) {
        m_caseAwaitingDemo = example;
        m_demoBanner->present(Token::Accent, [] {
            return tr("The examples run on a small invented shop, never on your data. It is added as the source "
                      "\"demo\", which you can remove at any time.");
        });
        return;
    }
    m_tool->setCurrentIndex(m_tool->findData(example.tool));
    m_form->setArguments(example.arguments);
    run(example.tool, example.arguments);
}

void ConsolePage::createDemo()
{
    m_createDemo->setEnabled(false);
    m_state.write(
        this, [&workspace = m_state.workspace()](Owner &) { return bridge::createDemo(workspace, Origin::Console); },
        [this](const Result<SourceOverview> &demo) {
            m_createDemo->setEnabled(true);
            if (!demo) {
                m_demoBanner->present(Token::Failed, [problem = demo.problem()] { return problem.message(); });
                return;
            }
            m_state.adopt(*demo);
            if (const auto example = std::exchange(m_caseAwaitingDemo, std::nullopt))
                runCase(*example);
        });
}

} // namespace bridge
