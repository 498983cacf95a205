#pragma once

#include "app/widgets/controls.h"

#include <QDialog>

#include <functional>

namespace bridge {

class Banner;
class Label;

// A heading, a body, a place for a message, and Cancel beside one action. It deletes itself on closing.
// Show it with open(). It blocks its window, so the language cannot change under it.
class Dialog : public QDialog {
    Q_OBJECT

public:
    explicit Dialog(QWidget *parent, ButtonKind actionKind = ButtonKind::Primary);

    void setHeading(const QString &title, const QString &explanation);
    // Grows until the wrapped text fits.
    void fitHeight();
    // A further button, which also closes the dialog.
    QPushButton *addAlternative(const QString &text);
    QPushButton *actionButton() const { return m_action; }
    QPushButton *cancelButton() const { return m_cancel; }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    QBoxLayout *body() const { return m_body; }
    Banner *banner() const { return m_banner; }

private:
    Label *m_title;
    Label *m_explanation;
    QBoxLayout *m_body;
    Banner *m_banner;
    QPushButton *m_cancel;
    QPushButton *m_action;
};

// Asks before something that is hard to undo. Cancel has the focus.
Dialog *confirm(QWidget *parent, const QString &question, const QString &explanation, const QString &action,
                const std::function<void()> &proceed);

} // namespace bridge
