#pragma once

#include "guard/core/names.h"

#include <QColor>
#include <QFont>
#include <QObject>

#include <array>
#include <functional>

namespace bridge {

enum class ThemeChoice { System, Light, Dark };

template <>
struct Names<ThemeChoice> {
    static constexpr std::array all{"system", "light", "dark"};
};

// Every colour of the app, by what it is for.
enum class Token {
    Window,
    Sidebar,
    Surface,
    Hover,
    Selection,
    Border,
    BorderStrong,
    Text,
    Muted,
    Faint,
    Accent,
    AccentFill,
    AccentHover,
    OnAccent,
    Ok,
    Refused,
    Failed,
    Masked,
};

namespace theme {

// Styles the whole application, and follows the system's scheme if that is the choice.
void apply(ThemeChoice choice);

QColor color(Token token);
// A pale, opaque background on which text in `token` can be read.
QColor wash(Token token);

// The application's font, `scale` times its size.
QFont font(double scale, QFont::Weight weight = QFont::Normal);
QFont codeFont();

} // namespace theme

// Runs `restyle` now and after each change of theme, while `context` lives. Code that only paints does not need it.
void themed(QObject *context, const std::function<void()> &restyle);

} // namespace bridge
