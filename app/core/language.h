#pragma once

#include "guard/core/names.h"

#include <QObject>

#include <array>
#include <functional>

namespace bridge {

enum class Language { System, English, SimplifiedChinese };

template <>
struct Names<Language> {
    static constexpr std::array all{"system", "en", "zh_CN"};
};

// Installs the translations and the default locale, and retranslates everything on show.
void applyLanguage(Language language);

// Runs `retranslate` now and after each change of language, while `context` lives.
void translated(QObject *context, const std::function<void()> &retranslate);

} // namespace bridge
