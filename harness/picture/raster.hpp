#pragma once

#include "harness/picture/scene.hpp"

namespace swanlake {

// One day in pixels. A cell is never less than a pixel, a small lake is enlarged, and where cells
// are small the swans, the barrier, the route and lone ponds are drawn larger than life.
[[nodiscard]] Grid<Paint> rasterise(const Scene& scene, Day day);

}  // namespace swanlake
