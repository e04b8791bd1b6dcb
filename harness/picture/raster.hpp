#pragma once

#include <string>
#include <vector>

#include "harness/picture/scene.hpp"

namespace swanlake {

// One day in pixels. A cell is never less than a pixel, a small lake is enlarged, and where cells
// are small the swans, the barrier, the route and lone ponds are drawn larger than life.
[[nodiscard]] Grid<Paint> rasterise(const Scene& scene, Day day);

// The bytes of a PNG with a panel for each day.
[[nodiscard]] std::string draw_png(const Scene& scene, const std::vector<Day>& days);

// The bytes of a looping GIF with a frame for each day, which lingers on the last two.
[[nodiscard]] std::string draw_gif(const Scene& scene, const std::vector<Day>& days);

}  // namespace swanlake
