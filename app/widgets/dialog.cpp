#include "app/widgets/dialog.h"

#include "app/widgets/banner.h"

#include <QDialogButtonBox>
#include <QKeyEvent>

namespace bridge {

Dialog::Dialog(QWidget *parent, ButtonKind actionKind)
    : QDialog(parent),
      m_title(paragraph(TextStyle::Heading)),
      m_explanation(paragraph()),
      m_body(column({}, 12)),
      m_banner(new Banner),
      m_cancel(button()),
      m_action(button(actionKind))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    m_cancel->setText(tr("Cancel"));
    auto *buttons = new QDialogButtonBox;
    buttons->addButton(m_cancel, QDialogButtonBox::RejectRole);
    buttons->addButton(m_action, QDialogButtonBox::AcceptRole);
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
    setLayout(column({column({m_title, m_explanation}, 6), {m_body, 1}, m_banner, buttons}, 16));
    layout()->setContentsMargins(24, 22, 24, 20);
    (actionKind == ButtonKind::Danger ? m_cancel : m_action)->setDefault(true);
}

void Dialog::setHeading(const QString &title, const QString &explanation)
{
    setWindowTitle(title);
    m_title->setText(title);
    m_explanation->setText(explanation);
}

QPushButton *Dialog::addAlternative(const QString &text)
{
    QPushButton *alternative = button();
    alternative->setText(text);
    findChild<QDialogButtonBox *>()->addButton(alternative, QDialogButtonBox::ActionRole);
    connect(alternative, &QPushButton::clicked, this, &QDialog::reject);
    return alternative;
}

void Dialog::fitHeight()
{
    ensurePolished();
    layout()->activate();
    const QSize present = isVisible() ? size() : QSize(minimumWidth(), 0);
    resize(present.width(), std::max(present.height(), heightForWidth(present.width())));
}

// Enter presses the button that has the focus, and the default one only from elsewhere.
void Dialog::keyPressEvent(QKeyEvent *event)
{
    auto *focused = qobject_cast<QPushButton *>(focusWidget());
    if (focused && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        focused->click();
    else
        QDialog::keyPressEvent(event);
}

Dialog *confirm(QWidget *parent, const QString &question, const QString &explanation, const QString &action,
                const std::function<void()> &proceed)
{
    auto *dialog = new Dialog(parent, ButtonKind::Danger);
    dialog->setHeading(question, explanation);
    dialog->actionButton()->setText(action);
    dialog->cancelButton()->setFocus();
    QObject::connect(dialog->actionButton(), &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, proceed);
    dialog->fitHeight();
    dialog->open();
    return dialog;
}

} // namespace bridge
