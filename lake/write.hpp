#pragma once

#include <string>

#include "lake/lake.hpp"

namespace swanlake {

// The problem's input format, as the strict reader takes it.
[[nodiscard]] std::string to_text(const Lake& lake);

// "3x4", rows first.
[[nodiscard]] std::string to_text(Size size);

}  // namespace swanlake
