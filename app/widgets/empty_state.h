#pragma once

#include "app/widgets/label.h"

class QBoxLayout;

namespace bridge {

// Stands where there is nothing to show, and says why or what to do.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(Glyph glyph);

    void setGlyph(Glyph glyph, Token tint = Token::Faint);
    void setText(const QString &title, const QString &explanation);
    void addButton(QWidget *button);

private:
    IconLabel *m_icon;
    Label *m_title;
    Label *m_explanation;
    QBoxLayout *m_buttons;
};

} // namespace bridge
