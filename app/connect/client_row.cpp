#include "app/connect/client_row.h"

#include "app/core/language.h"
#include "app/widgets/badge.h"
#include "app/widgets/controls.h"
#include "app/widgets/label.h"

#include <QDir>

namespace bridge {

ClientRow::ClientRow(Connections &connections, Client client)
    : m_connections(connections),
      m_client(client),
      m_path(new Label(TextStyle::Muted)),
      m_outcome(paragraph(TextStyle::Body)),
      m_badge(new Badge),
      m_action(button())
{
    setObjectName(nameOf(client));
    auto *name = new Label(TextStyle::Strong);
    name->setText(displayName(client));
    m_path->setElided(Qt::ElideMiddle);
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_action->setMinimumWidth(112);
    setLayout(column({row({{column({name, m_path}, 1), 1}, m_badge, m_action}, 12), m_outcome}, 6));

    connect(m_action, &QPushButton::clicked, this, [this] {
        if (m_connections.entry(m_client).status.state == ConnectionState::Connected)
            m_connections.disconnectClient(m_client);
        else
            m_connections.connectClient(m_client);
    });
    connect(&connections, &Connections::changed, this, &ClientRow::refresh);
    translated(this, [this] { refresh(); });
}

void ClientRow::refresh()
{
    const ClientEntry &entry = m_connections.entry(m_client);
    const ConnectionState state = entry.status.state;
    m_path->setText(QDir::toNativeSeparators(entry.status.configPaths.join("  ·  ")));
    m_badge->setPill(m_connections.isKnown() ? statePill(entry) : Pill{});
    const QString connecting = state == ConnectionState::Stale ? tr("Update") : tr("Connect");
    m_action->setText(state == ConnectionState::Connected ? tr("Disconnect") : connecting);
    m_action->setAccessibleName(m_action->text() + ' ' + displayName(m_client));
    m_action->setEnabled(m_connections.isKnown() && entry.activity != ClientEntry::Activity::Working);

    const Token calm = entry.activity == ClientEntry::Activity::Verified ? Token::Ok : Token::Muted;
    m_outcome->setColor(entry.failure || entry.status.problem ? Token::Refused : calm);
    m_outcome->setText(outcome(entry));
    m_outcome->setVisible(!m_outcome->text().isEmpty());
}

Pill ClientRow::statePill(const ClientEntry &entry)
{
    if (entry.activity == ClientEntry::Activity::Working)
        return {tr("Working…"), Token::Accent};
    if (entry.failure)
        return {tr("Failed"), Token::Refused, Glyph::Warning};
    switch (entry.status.state) {
    case ConnectionState::NotInstalled:
        return {tr("Not found"), Token::Muted};
    case ConnectionState::NotConnected:
        return {tr("Not connected"), Token::Accent};
    case ConnectionState::Connected:
        return {tr("Connected"), Token::Ok, Glyph::Ok};
    case ConnectionState::Stale:
        return {tr("Out of date"), Token::Failed, Glyph::Warning};
    case ConnectionState::Unreadable:
        break;
    }
    return {tr("Unreadable config"), Token::Refused, Glyph::Warning};
}

QString ClientRow::outcome(const ClientEntry &entry)
{
    if (const auto problem = entry.failure ? entry.failure : entry.status.problem)
        return problem->message();
    const QString hint = restartHint(entry.status.client);
    if (entry.activity == ClientEntry::Activity::Verified)
        return tr("Checked: the server starts and offers %n tool(s). %1", nullptr, entry.toolCount).arg(hint);
    if (entry.activity == ClientEntry::Activity::Removed)
        return tr("Removed from its config. %1").arg(hint);
    if (entry.status.state == ConnectionState::Stale)
        return tr("It starts another copy of BridgeMCP, or uses another data folder.");
    return {};
}

} // namespace bridge
