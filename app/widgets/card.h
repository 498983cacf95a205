#pragma once

#include <QFrame>
#include <QLayout>

namespace bridge {

// A raised, rounded surface round `content`. Views inside it are transparent, and suit a padding of 1.
class Card : public QFrame {
public:
    explicit Card(QLayout *content, int padding = 16)
    {
        setObjectName("card");
        content->setContentsMargins(padding, padding, padding, padding);
        setLayout(content);
    }
};

} // namespace bridge
