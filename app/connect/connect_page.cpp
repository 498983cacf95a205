#include "app/connect/connect_page.h"

#include "app/connect/client_row.h"
#include "app/core/language.h"
#include "app/widgets/banner.h"
#include "app/widgets/card.h"
#include "app/widgets/controls.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QSaveFile>

namespace bridge {

ConnectPage::ConnectPage(Connections &connections)
    : m_connections(connections),
      m_stateIcon(new IconLabel({}, 36)),
      m_stateTitle(new Label(TextStyle::Heading)),
      m_stateText(paragraph()),
      m_connect(button(ButtonKind::Primary, Glyph::Plug)),
      m_manualTitle(new Label(TextStyle::Heading)),
      m_snippetClient(comboBox()),
      m_copy(button(ButtonKind::Normal, Glyph::Copy)),
      m_export(button(ButtonKind::Normal, Glyph::Save)),
      m_notice(new Banner),
      m_snippet(new QPlainTextEdit)
{
    auto *claude = new Card(row({m_stateIcon, {column({m_stateTitle, m_stateText}, 2), 1}, m_connect}, 16), 18);
    body()->addWidget(scrolledForm(column({claude, createClientList(), createManualSetUp(), Stretch{}}, 12)));

    connect(m_connect, &QPushButton::clicked, &connections, &Connections::connectClaude);
    connect(&connections, &Connections::changed, this, &ConnectPage::showClaudeState);
    translated(this, [this] { retranslate(); });
    showSnippet();
}

void ConnectPage::showEvent(QShowEvent *event)
{
    m_connections.reload();
    Page::showEvent(event);
}

QWidget *ConnectPage::createClientList()
{
    QBoxLayout *list = column({}, 9);
    for (const Client client : allClients) {
        if (list->count() > 0)
            list->addWidget(rule());
        list->addWidget(new ClientRow(m_connections, client));
    }
    return new Card(list);
}

QWidget *ConnectPage::createManualSetUp()
{
    for (const Client client : allClients)
        m_snippetClient->addItem(displayName(client));
    m_snippet->setReadOnly(true);
    m_snippet->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_snippet->setFont(theme::codeFont());
    m_snippet->setFixedHeight(m_snippet->fontMetrics().lineSpacing() * 9 + 20);

    connect(m_snippetClient, &QComboBox::currentIndexChanged, this, &ConnectPage::showSnippet);
    connect(m_export, &QPushButton::clicked, this, &ConnectPage::exportSnippet);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_connections.snippet(snippetClient()));
        m_notice->present(Token::Ok, [] { return tr("Copied. Merge it into the client's config."); });
    });
    return new Card(
        column({row({m_manualTitle, Stretch{}, m_snippetClient, m_copy, m_export}), m_notice, m_snippet}, 10));
}

void ConnectPage::retranslate()
{
    setHeading(tr("Connect to Claude"),
               tr("Once connected, Claude reads through BridgeMCP even while this app is closed."));
    m_manualTitle->setText(tr("Set up by hand"));
    m_snippetClient->setAccessibleName(tr("Client"));
    m_copy->setText(tr("Copy"));
    m_export->setText(tr("Export…"));
    m_snippet->setAccessibleName(tr("Config"));
    showClaudeState();
}

void ConnectPage::showClaudeState()
{
    QStringList names;
    bool isConnected = true;
    bool isWorking = false;
    for (const Client client : m_connections.claudeClients()) {
        const ClientEntry &entry = m_connections.entry(client);
        names << displayName(client);
        isConnected = isConnected && entry.status.state == ConnectionState::Connected && !entry.failure;
        isWorking = isWorking || entry.activity == ClientEntry::Activity::Working;
    }
    const Client first = m_connections.claudeClients().front();
    const bool isMissing =
        m_connections.isKnown() && m_connections.entry(first).status.state == ConnectionState::NotInstalled;

    m_stateIcon->setIcon(isConnected ? icon(Glyph::Ok, Token::Ok) : icon(Glyph::Plug, Token::Accent));
    m_stateTitle->setText(isConnected ? tr("Claude is connected") : tr("One click, no terminal"));
    if (isConnected)
        m_stateText->setText(tr("Try asking it: “What data can you see through BridgeMCP?”"));
    else if (isMissing)
        m_stateText->setText(tr("Claude was not found on this computer. You can prepare Claude Desktop's config now, "
                                "and install it later."));
    else
        m_stateText->setText(tr("Adds BridgeMCP to %1. The config is backed up, and everything else in it is kept.")
                                 .arg(QLocale().createSeparatedList(names)));
    m_connect->setText(isConnected ? tr("Check again") : tr("Connect to Claude"));
    m_connect->setEnabled(m_connections.isKnown() && !isWorking);
}

void ConnectPage::showSnippet()
{
    m_notice->hide();
    m_snippet->setPlainText(m_connections.snippet(snippetClient()));
}

void ConnectPage::exportSnippet()
{
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the config"),
                                                      QDir::home().filePath(snippetFileName(snippetClient())));
    if (path.isEmpty())
        return;
    const QString shownPath = QDir::toNativeSeparators(path);
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(m_connections.snippet(snippetClient()).toUtf8()) >= 0
        && file.commit()) {
        m_notice->present(Token::Ok, [shownPath] { return tr("Saved as %1").arg(shownPath); });
        return;
    }
    const Problem problem{Reason::FileFailed, {shownPath, file.errorString()}};
    m_notice->present(Token::Refused, [problem] { return problem.message(); });
}

Client ConnectPage::snippetClient() const
{
    return allClients.at(m_snippetClient->currentIndex());
}

} // namespace bridge
