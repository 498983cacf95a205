#pragma once

#include <QStringList>

#include <optional>

namespace bridge {

// An enum's public spellings. Specialise with `static constexpr std::array all`, in the order of the enum.
template <typename Enum>
struct Names;

template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(Names<Enum>::all.at(static_cast<size_t>(value)));
}

template <typename Enum>
std::optional<Enum> fromName(QStringView name)
{
    for (size_t index = 0; index < Names<Enum>::all.size(); ++index) {
        if (name == QLatin1StringView(Names<Enum>::all[index]))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

template <typename Enum>
QStringList allNames()
{
    return {Names<Enum>::all.begin(), Names<Enum>::all.end()};
}

} // namespace bridge
