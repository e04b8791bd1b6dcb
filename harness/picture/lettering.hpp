#pragma once

#include <string_view>

#include "harness/picture/scene.hpp"

// Enough of a font for a day's label and the legend: digits, small letters and the apostrophe.
namespace swanlake {

// In pixels.
inline constexpr Size letter_size{18, 12};

// In black, from the top left corner of the first letter. What does not fit is cut off.
void write_letters(Grid<Paint>& pixels, Cell corner, std::string_view text);

}  // namespace swanlake
