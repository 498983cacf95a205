#pragma once

#include "guard/core/names.h"

#include <array>

namespace bridge {

// The pages, in the order of the sidebar.
enum class Destination { Overview, Sources, Audit, Console, Connect, Settings };

template <>
struct Names<Destination> {
    static constexpr std::array all{"overview", "sources", "audit", "console", "connect", "settings"};
};

} // namespace bridge
