#pragma once

#include "app/connect/connections.h"
#include "app/widgets/page.h"

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace bridge {

class Banner;
class IconLabel;
class Label;

class ConnectPage : public Page {
    Q_OBJECT

public:
    explicit ConnectPage(Connections &connections);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createClientList();
    QWidget *createManualSetUp();
    void retranslate();
    void showClaudeState();
    void showSnippet();
    void exportSnippet();
    Client snippetClient() const;

    Connections &m_connections;
    IconLabel *m_stateIcon;
    Label *m_stateTitle;
    Label *m_stateText;
    QPushButton *m_connect;
    Label *m_manualTitle;
    QComboBox *m_snippetClient;
    QPushButton *m_copy;
    QPushButton *m_export;
    Banner *m_notice;
    QPlainTextEdit *m_snippet;
};

} // namespace bridge
