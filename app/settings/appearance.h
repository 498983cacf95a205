#pragma once

#include "app/core/language.h"
#include "app/theme/theme.h"

#include <QSettings>

namespace bridge {

// The owner's language and theme, as kept in the preferences.
struct Appearance {
    Language language = Language::System;
    ThemeChoice theme = ThemeChoice::System;

    static Appearance read(const QSettings &preferences)
    {
        return {fromName<Language>(preferences.value("language").toString()).value_or(Language::System),
                fromName<ThemeChoice>(preferences.value("theme").toString()).value_or(ThemeChoice::System)};
    }

    void write(QSettings &preferences) const
    {
        preferences.setValue("language", nameOf(language));
        preferences.setValue("theme", nameOf(theme));
    }

    void apply() const
    {
        theme::apply(theme);
        applyLanguage(language);
    }
};

} // namespace bridge
