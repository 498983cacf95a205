#include "app/supervision/tray_icon.h"

#include "app/audit/audit_wording.h"
#include "app/supervision/live_feed.h"

#include <QEvent>
#include <QGuiApplication>

namespace bridge {

TrayIcon::TrayIcon(LiveFeed &feed, QObject *parent)
    : QObject(parent),
      m_digest(std::chrono::seconds(3), std::chrono::minutes(5)),
      m_open(m_menu.addAction(QString(), this, &TrayIcon::openRequested)),
      m_pause(m_menu.addAction(QString(), this, [this] { emit pauseRequested(!m_paused); })),
      m_quit(m_menu.addAction(QString(), this, &TrayIcon::quitRequested))
{
    m_menu.insertSeparator(m_quit);
    m_menu.installEventFilter(this);
    m_icon.setContextMenu(&m_menu);
    connect(&m_icon, &QSystemTrayIcon::messageClicked, this, &TrayIcon::auditRequested);
    connect(&m_icon, &QSystemTrayIcon::activated, this, [this](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            emit openRequested();
    });

    connect(&feed, &LiveFeed::settingsChanged, this, [this](const Settings &settings) {
        m_paused = settings.paused;
        refresh();
    });
    // An owner who is looking at the app, or who paused it, needs no telling.
    connect(&feed, &LiveFeed::refused, this, [this](int count, Code latest) {
        if (QGuiApplication::applicationState() != Qt::ApplicationActive && latest != Code::Paused)
            m_digest.add(count, latest);
    });
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_digest.clear();
    });
    connect(&m_digest, &RefusalDigest::due, this, &TrayIcon::notify);

    refresh();
    m_icon.setVisible(QSystemTrayIcon::isSystemTrayAvailable());
}

bool TrayIcon::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LanguageChange)
        refresh();
    return QObject::eventFilter(watched, event);
}

void TrayIcon::refresh()
{
    m_open->setText(tr("Open BridgeMCP"));
    m_pause->setText(m_paused ? tr("Resume AI access") : tr("Pause AI access"));
    m_quit->setText(tr("Quit"));
    m_icon.setToolTip(m_paused ? tr("BridgeMCP: AI access is paused") : QStringLiteral("BridgeMCP"));
    const QIcon icon = QGuiApplication::windowIcon();
    m_icon.setIcon(m_paused ? QIcon(icon.pixmap(64, QIcon::Disabled)) : icon);
}

// Only our own words: some desktops read markup in a notification, and show it on a locked screen.
void TrayIcon::notify(int count, Code latest)
{
    m_icon.showMessage(count == 1 ? tr("A call was refused") : tr("%L1 calls were refused").arg(count),
                       tr("Latest: %1. Click to see the audit log.").arg(AuditWording::code(latest)),
                       QSystemTrayIcon::NoIcon);
}

} // namespace bridge
