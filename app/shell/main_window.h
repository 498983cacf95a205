#pragma once

#include "app/connect/connections.h"
#include "app/shell/destination.h"
#include "guard/store/audit_record.h"

#include <QMainWindow>

class QStackedWidget;

namespace bridge {

class Sidebar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(AppState &state);
    ~MainWindow() override;

    void go(Destination destination);
    void showAudit(std::optional<Status> status);
    // Opens the add dialog, with `path` filled in.
    void addSource(const QString &path = {});
    void bringForward();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    QLayout *createNotices();
    void createShortcuts();
    QWidget *page(Destination destination);
    QWidget *createPage(Destination destination);
    QWidget *createHome();
    void showServerLog();

    AppState &m_state;
    Connections m_connections;
    Destination m_current = Destination::Overview;
    std::map<Destination, QWidget *> m_pages; // Each is built when it is first shown.
    Sidebar *m_sidebar;
    QStackedWidget *m_stack;
};

} // namespace bridge
