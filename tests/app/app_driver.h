#pragma once

#include "app/shell/main_window.h"
#include "tests/support/fixtures.h"

#include <QAbstractButton>
#include <QTest>

namespace bridge::test {

// The real window on a sandbox, worked with the mouse and the keyboard. Controls are found by what they are called,
// in the topmost dialog if there is one. Waiting for one that never comes ends the test program.
class AppDriver {
public:
    explicit AppDriver(Sandbox &sandbox, Destination start = Destination::Overview);
    ~AppDriver();

    AppState &state() { return m_state; }
    MainWindow &window() { return m_window; }

    // Waits until it is visible and enabled. With no name, the first of its type.
    template <typename Widget>
    Widget *find(const QString &name = {})
    {
        return static_cast<Widget *>(findWidget(Widget::staticMetaObject, name));
    }

    void click(const QString &name);
    void fill(const QString &name, const QString &text);
    void chooseFromMenu(const QString &start);
    void drop(const QString &path);

    // Whether some visible label holds `text`.
    bool shows(const QString &text);
    bool hasDialog();

    // The policy tree. An empty column means the table itself.
    QStringList listedTables();
    QString access(const QString &table, const QString &column = {});
    void select(const QString &table, const QString &column = {});
    void clickControl(const QString &table, const QString &column = {});
    // A cell of the first row of what Claude sees.
    QString previewed(const QString &column);

private:
    QWidget *topmost();
    QWidget *findWidget(const QMetaObject &type, const QString &name);
    QModelIndex reveal(const QString &table, const QString &column);

    AppState m_state;
    MainWindow m_window;
};

} // namespace bridge::test

// QTRY_ macros, with the patience that a loaded machine needs.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 30'000)
