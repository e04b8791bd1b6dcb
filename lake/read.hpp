#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lake/lake.hpp"
#include "lake/source.hpp"
#include "lake/vector_path.hpp"

namespace swanlake {

struct Reading {
    Lake lake;
    std::vector<std::string> notes;  // what was passed over or assumed, each with its place
};

// Reads a lake as people save and paste it (docs/lake-format.md), and throws an Error wherever a
// guess could change the result. Clean rows go through `fast_path`; with none, all is plain code.
[[nodiscard]] Reading read_tolerant(Source& source,
                                    std::optional<VectorPath> fast_path = best_vector_path());

// Reads the problem's format to the byte.
[[nodiscard]] Lake read_strict(Source& source);

}  // namespace swanlake
