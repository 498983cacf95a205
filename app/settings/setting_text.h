#pragma once

#include "guard/policy/settings.h"

#include <QCoreApplication>

namespace bridge {

// Settings in the owner's words.
class SettingText {
    Q_DECLARE_TR_FUNCTIONS(SettingText)

public:
    static QString title(Setting setting);
    static QString help(Setting setting);
};

} // namespace bridge
