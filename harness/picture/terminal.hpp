#pragma once

#include <string>
#include <vector>

#include "harness/picture/scene.hpp"

namespace swanlake {

struct Screen {
    Size size{40, 80};  // in characters
    bool colour = false;
};

// The days side by side as far as they fit, scaled to the screen, with a legend.
[[nodiscard]] std::string draw_in_text(const Scene& scene, const std::vector<Day>& days,
                                       const Screen& screen);

}  // namespace swanlake
