#pragma once

#include "app/theme/icons.h"

#include <QLabel>

namespace bridge {

enum class TextStyle { Body, Muted, Strong, Heading, Title, Figure, Code };

// A label whose text is never read as HTML.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(TextStyle style = TextStyle::Body, QWidget *parent = nullptr);

    void setColor(Token color);
    // Keeps to one line, and gives up width instead of demanding it.
    void setElided(Qt::TextElideMode mode);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    void recolor();

    Token m_color;
    Qt::TextElideMode m_elision = Qt::ElideNone;
};

// `text` is asked again when the language changes.
Label *label(TextStyle style, const std::function<QString()> &text);
// A label that wraps its lines.
Label *paragraph(TextStyle style = TextStyle::Muted, const std::function<QString()> &text = {});

class IconLabel : public QWidget {
public:
    IconLabel(QIcon icon, int side);

    void setIcon(const QIcon &icon);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

// `text` in the form that a tooltip shows as it is, whatever markup it holds.
QString plainToolTip(const QString &text);

} // namespace bridge
