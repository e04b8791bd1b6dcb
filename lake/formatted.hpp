#pragma once

#include <fmt/core.h>

#include <string>

namespace swanlake {

// fmt::format, whose engine is compiled once and not in every file, at five seconds each.
[[nodiscard]] std::string formatted_with(fmt::string_view pattern, fmt::format_args values);

template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<Values...> pattern, Values&&... values) {
    return formatted_with(pattern, fmt::make_format_args(values...));
}

}  // namespace swanlake
