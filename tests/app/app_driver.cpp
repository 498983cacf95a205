#include "tests/app/app_driver.h"

#include "app/sources/policy_view.h"
#include "app/widgets/result_grid.h"

#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

namespace bridge::test {
namespace {

template <typename Condition>
void await(const QString &what, Condition condition)
{
    if (!QTest::qWaitFor(condition, 30'000))
        qFatal("Never appeared: %s", qPrintable(what));
}

bool isCalled(const QWidget &widget, const QString &name)
{
    return name.isEmpty() || widget.accessibleName() == name
           || (widget.inherits("QAbstractButton") && widget.property("text") == name);
}

QModelIndex childCalled(const QAbstractItemModel &model, const QString &name, const QModelIndex &parent = {})
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        if (model.index(row, 0, parent).data() == name)
            return model.index(row, 0, parent);
    }
    return {};
}

} // namespace

AppDriver::AppDriver(Sandbox &sandbox, Destination start) : m_state(sandbox.workspace()), m_window(m_state)
{
    m_window.resize(1024, 700);
    m_window.go(start);
    m_window.bringForward();
    await("the window", [this] { return m_window.isActiveWindow() && m_state.hasSources() && m_state.hasSettings(); });
}

AppDriver::~AppDriver() = default;

void AppDriver::click(const QString &name)
{
    QTest::mouseClick(find<QAbstractButton>(name), Qt::LeftButton);
}

void AppDriver::fill(const QString &name, const QString &text)
{
    auto *field = find<QLineEdit>(name);
    field->selectAll();
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
}

void AppDriver::chooseFromMenu(const QString &start)
{
    await("a menu", [] { return qobject_cast<QMenu *>(QApplication::activePopupWidget()) != nullptr; });
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    for (QAction *action : menu->actions()) {
        if (action->text().startsWith(start)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
    }
    qFatal("Not in the menu: %s", qPrintable(start));
}

void AppDriver::drop(const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
#if QT_VERSION < QT_VERSION_CHECK(6, 12, 0)
    const QPoint middle = m_window.rect().center();
#else
    const QPointF middle = m_window.rect().center();
#endif
    QDragEnterEvent enter(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&m_window, &enter);
    QDropEvent drop(middle, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&m_window, &drop);
    QCOMPARE(drop.dropAction(), Qt::CopyAction);
}

bool AppDriver::shows(const QString &text)
{
    return std::ranges::any_of(topmost()->findChildren<QLabel *>(),
                               [&](const QLabel *label) { return label->isVisible() && label->text().contains(text); });
}

bool AppDriver::hasDialog()
{
    return topmost() != &m_window;
}

QStringList AppDriver::listedTables()
{
    const QAbstractItemModel *model = topmost()->findChild<PolicyView *>()->model();
    QStringList tables;
    for (int row = 0; row < model->rowCount(); ++row)
        tables << model->index(row, 0).data().toString();
    return tables;
}

QString AppDriver::access(const QString &table, const QString &column)
{
    return reveal(table, column).siblingAtColumn(1).data().toString();
}

void AppDriver::select(const QString &table, const QString &column)
{
    auto *view = find<PolicyView>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(reveal(table, column)).topLeft() + QPoint(30, 8));
}

void AppDriver::clickControl(const QString &table, const QString &column)
{
    auto *view = find<PolicyView>();
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->controlRect(reveal(table, column)).center());
}

QString AppDriver::previewed(const QString &column)
{
    const QAbstractItemModel *model = find<ResultGrid>()->model();
    for (int section = 0; section < model->columnCount(); ++section) {
        if (model->headerData(section, Qt::Horizontal) == column)
            return model->index(0, section).data().toString();
    }
    return {};
}

QWidget *AppDriver::topmost()
{
    QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &m_window;
}

QWidget *AppDriver::findWidget(const QMetaObject &type, const QString &name)
{
    QWidget *found = nullptr;
    await(type.className() + (' ' + name), [&] {
        for (QWidget *widget : topmost()->findChildren<QWidget *>()) {
            if (!found && type.cast(widget) && widget->isVisible() && widget->isEnabled() && isCalled(*widget, name))
                found = widget;
        }
        return found != nullptr;
    });
    return found;
}

QModelIndex AppDriver::reveal(const QString &table, const QString &column)
{
    auto *view = find<PolicyView>();
    QModelIndex index;
    await(table + '.' + column, [&] {
        index = childCalled(*view->model(), table);
        if (index.isValid() && !column.isEmpty())
            index = childCalled(*view->model(), column, index);
        return index.isValid();
    });
    view->scrollTo(index);
    return index;
}

} // namespace bridge::test
