#pragma once

#include "app/core/app_state.h"
#include "app/widgets/page.h"

namespace bridge {

class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(AppState &state);

private:
    QLayout *createAppearance();
    QLayout *createDataFolder();
    QLayout *rowsFor(std::initializer_list<Setting> settings);

    AppState &m_state;
};

} // namespace bridge
