#pragma once

#include "app/theme/theme.h"

#include <QAbstractButton>

namespace bridge {

// An on-off control, with its text beside it.
class Switch : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize trackSize{32, 18};

    explicit Switch(Token onColor = Token::AccentFill);

    // For delegates: the track alone, at the left of `area`.
    static void paintTrack(QPainter &painter, const QRect &area, bool on, Token onColor = Token::AccentFill);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Token m_onColor;
};

} // namespace bridge
