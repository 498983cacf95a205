#pragma once

#include "app/theme/icons.h"

#include <QWidget>

namespace bridge {

// A short word on a tinted pill. Delegates paint it by itself; Badge is the same as a widget.
struct Pill {
    QString text;
    Token color = Token::Muted;
    std::optional<Glyph> glyph;

    QSize size() const;
    // At the left of `area`, centred in its height. Returns the rectangle that it took.
    QRect paint(QPainter &painter, const QRect &area) const;
};

class Badge : public QWidget {
    Q_OBJECT

public:
    Badge();

    void setPill(const Pill &pill);
    const Pill &pill() const { return m_pill; }
    QSize sizeHint() const override { return m_pill.size(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Pill m_pill;
};

} // namespace bridge
