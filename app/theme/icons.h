#pragma once

#include "app/theme/theme.h"

#include <QIcon>

namespace bridge {

enum class Glyph {
    Add,
    Audit,
    ChevronDown,
    ChevronRight,
    Close,
    Console,
    Copy,
    Database,
    Edit,
    Eye,
    EyeOff,
    Folder,
    Info,
    Lock,
    More,
    Ok,
    Overview,
    Pause,
    Play,
    Plug,
    Refresh,
    Refused,
    Save,
    Search,
    Server,
    Settings,
    Shield,
    Table,
    Trash,
    Truncated,
    View,
    Warning,
};

// The files in resources/app/icons.
template <>
struct Names<Glyph> {
    static constexpr std::array all{
        "add",      "audit",    "chevron-down", "chevron-right", "close",   "console",   "copy", "database",
        "edit",     "eye",      "eye-off",      "folder",        "info",    "lock",      "more", "ok",
        "overview", "pause",    "play",         "plug",          "refresh", "refused",   "save", "search",
        "server",   "settings", "shield",       "table",         "trash",   "truncated", "view", "warning"};
};

// Takes its colour when it is painted, so it follows the theme by itself.
QIcon icon(Glyph glyph, Token tint = Token::Muted);

QIcon appIcon();

} // namespace bridge
