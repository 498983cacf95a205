#pragma once

#include <QWidget>

class QBoxLayout;

namespace bridge {

class Label;

// One screen of the main window: a header with a title and actions, and a body.
class Page : public QWidget {
    Q_OBJECT

public:
    Page();

    // What the Find shortcut does here.
    virtual void focusSearch() {}

protected:
    void setHeading(const QString &title, const QString &subtitle);
    void addHeaderWidget(QWidget *widget);
    QBoxLayout *body() const { return m_body; }

private:
    Label *m_title;
    Label *m_subtitle;
    QBoxLayout *m_header;
    QBoxLayout *m_body;
};

} // namespace bridge
