#pragma once

#include "app/core/app_state.h"
#include "app/shell/destination.h"

#include <QFrame>

class QListWidget;
class QPushButton;

namespace bridge {

// The app's name, the list of pages, and the state of the server.
class Sidebar : public QFrame {
    Q_OBJECT

public:
    explicit Sidebar(AppState &state);

    void setCurrent(Destination destination);

signals:
    void chosen(bridge::Destination destination);
    void serverLogRequested();

private:
    void retranslate();
    void showReviewCount();
    void showServerState();

    AppState &m_state;
    QListWidget *m_pages;
    QPushButton *m_server;
};

} // namespace bridge
