#pragma once

#include "app/core/app_state.h"

#include <QWidget>

class QPushButton;

namespace bridge {

// Stands in for the overview while there is no source.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(AppState &state);

signals:
    void fileRequested();

private:
    void startDemo();

    AppState &m_state;
    QPushButton *m_demo;
};

} // namespace bridge
