#pragma once

#include "app/console/boundary_cases.h"
#include "app/console/tool_runner.h"
#include "app/widgets/page.h"
#include "guard/gateway/gateway.h"

class QComboBox;
class QPushButton;

namespace bridge {

class Banner;
class CaseList;
class Label;
class ReplyView;
class ToolForm;

class ConsolePage : public Page {
    Q_OBJECT

public:
    explicit ConsolePage(AppState &state);

private:
    void arrange();
    void retranslate();
    void orderFocus();

    void loadTools();
    void offerTools();
    void showTool();
    void showServerState();
    void showRunning();

    void runForm();
    void run(const QString &tool, const QJsonObject &arguments);
    void runCase(const BoundaryCase &example);
    void createDemo();

    AppState &m_state;
    std::vector<ToolDefinition> m_tools;
    std::optional<BoundaryCase> m_caseAwaitingDemo;
    Job m_toolsJob;
    ToolRunner m_runner;

    Banner *m_serverBanner;
    QPushButton *m_showLog;
    Banner *m_demoBanner;
    QPushButton *m_createDemo;
    Label *m_casesTitle;
    CaseList *m_cases;
    QComboBox *m_tool;
    Label *m_purpose;
    QPushButton *m_run;
    QPushButton *m_cancel;
    ToolForm *m_form;
    ReplyView *m_reply;
};

} // namespace bridge
