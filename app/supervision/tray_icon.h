#pragma once

#include "app/supervision/refusal_digest.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace bridge {

class LiveFeed;

// Shows itself only where there is a tray.
class TrayIcon : public QObject {
    Q_OBJECT

public:
    explicit TrayIcon(LiveFeed &feed, QObject *parent = nullptr);

    const QMenu &menu() const { return m_menu; }

signals:
    void openRequested();
    void auditRequested();
    void pauseRequested(bool paused);
    void quitRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void notify(int count, Code latest);

    bool m_paused = false;
    RefusalDigest m_digest;
    QMenu m_menu;
    QAction *m_open;
    QAction *m_pause;
    QAction *m_quit;
    QSystemTrayIcon m_icon;
};

} // namespace bridge
