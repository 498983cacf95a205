#pragma once

#include "app/connect/connections.h"

#include <QWidget>

class QPushButton;

namespace bridge {

class Badge;
class Label;
struct Pill;

// One AI client: its state, the button that changes it, and what came of that.
class ClientRow : public QWidget {
    Q_OBJECT

public:
    ClientRow(Connections &connections, Client client);

private:
    void refresh();
    static Pill statePill(const ClientEntry &entry);
    static QString outcome(const ClientEntry &entry);

    Connections &m_connections;
    Client m_client;
    Label *m_path;
    Label *m_outcome;
    Badge *m_badge;
    QPushButton *m_action;
};

} // namespace bridge
