#pragma once

#include "app/theme/icons.h"

#include <QPushButton>

namespace bridge {

class Label;

// One figure with its caption. It leads to the page that has the details.
class StatTile : public QPushButton {
    Q_OBJECT

public:
    StatTile(Glyph glyph, Token tint);

    void setFigure(const QString &caption, qint64 figure, const QString &detail);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    Label *m_caption;
    Label *m_figure;
    Label *m_detail;
};

} // namespace bridge
