#include "app/supervision/server_log_dialog.h"

#include "app/core/language.h"
#include "app/overview/server_pill.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace bridge {

ServerLogDialog::ServerLogDialog(ServerSupervisor &server, QWidget *parent) : QDialog(parent)
{
    auto *title = new Label(TextStyle::Heading);
    auto *state = new Badge;
    auto *detail = paragraph(TextStyle::Body);
    detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *explanation = paragraph();

    auto *log = new QPlainTextEdit;
    log->setReadOnly(true);
    log->setFont(theme::codeFont());
    log->setMaximumBlockCount(ServerSupervisor::logLines);
    log->appendPlainText(server.log().join(u'\n'));
    connect(&server, &ServerSupervisor::logged, log, &QPlainTextEdit::appendPlainText);

    auto *restart = button(ButtonKind::Normal, Glyph::Refresh);
    auto *copy = button(ButtonKind::Normal, Glyph::Copy);
    auto *close = button(ButtonKind::Primary);
    connect(restart, &QPushButton::clicked, &server, &ServerSupervisor::restart);
    connect(copy, &QPushButton::clicked, log, [log] { QGuiApplication::clipboard()->setText(log->toPlainText()); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    setLayout(column(
        {row({title, state, Stretch{}}), detail, explanation, {log, 1}, row({restart, copy, Stretch{}, close})}, 12));
    layout()->setContentsMargins(20, 20, 20, 20);
    resize(720, 460);

    const auto showState = [&server, state, detail] {
        state->setPill(serverPill(server));
        detail->setText(server.detailText());
        detail->setColor(server.state() == ServerState::Failed ? state->pill().color : Token::Text);
    };
    connect(&server, &ServerSupervisor::stateChanged, this, showState);
    translated(this, [=, this] {
        setWindowTitle(tr("Local server"));
        title->setText(windowTitle());
        explanation->setText(tr("It serves the tool console and HTTP clients while the app is open. Claude Desktop "
                                "starts a server of its own, and works without this one."));
        log->setAccessibleName(tr("Server log"));
        restart->setText(tr("Restart"));
        copy->setText(tr("Copy log"));
        close->setText(tr("Close"));
        showState();
    });
}

} // namespace bridge
