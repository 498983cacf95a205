#pragma once

#include <QObject>

namespace bridge {

// Announces changes that concern the whole application.
class Broadcast : public QObject {
    Q_OBJECT

public:
    static Broadcast *instance()
    {
        static Broadcast broadcast;
        return &broadcast;
    }

signals:
    void themeChanged();
    void languageChanged();
};

} // namespace bridge
