#pragma once

#include "app/widgets/label.h"

#include <functional>

namespace bridge {

// A tinted strip with a message. It is hidden until it has one.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    // `message` is asked again when the language changes. The colour picks the icon.
    void present(Token color, std::function<QString()> message);
    void addButton(QWidget *button);
    QString text() const { return m_text->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Token m_color = Token::Accent;
    std::function<QString()> m_message;
    IconLabel *m_icon;
    Label *m_text;
};

} // namespace bridge
