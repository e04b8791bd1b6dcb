#pragma once

#include <string>
#include <vector>

#include "harness/picture/scene.hpp"

namespace swanlake {

inline constexpr int sheet_margin = 12;

// Where the first panel starts on a sheet.
inline constexpr Cell first_panel{sheet_margin + 24, sheet_margin};

// A panel for each day, with its label above it, and below them the legend.
[[nodiscard]] Grid<Paint> sheet_of(const Scene& scene, const std::vector<Day>& days);

// The bytes of a PNG of that sheet.
[[nodiscard]] std::string draw_png(const Scene& scene, const std::vector<Day>& days);

// The bytes of a looping GIF with a sheet for each day, which lingers on the last two.
[[nodiscard]] std::string draw_gif(const Scene& scene, const std::vector<Day>& days);

}  // namespace swanlake
