#include "lake/formatted.hpp"

#include <fmt/format.h>

namespace swanlake {

std::string formatted_with(fmt::string_view pattern, fmt::format_args values) {
    return fmt::vformat(pattern, values);
}

}  // namespace swanlake
