#pragma once

#include <string>

#include "lake/lake.hpp"

namespace swanlake {

// "3x4", rows first.
[[nodiscard]] std::string to_text(Size size);

}  // namespace swanlake
