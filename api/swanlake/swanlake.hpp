#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lake/lake.hpp"

// The library's interface: this header and lake/lake.hpp, which has Lake, Surface, Error,
// parse_lake and to_text. Names are those of `swanlake list`. Whatever cannot be done throws an
// Error.
namespace swanlake {

[[nodiscard]] Day solve(const Lake& lake, std::string_view solver = "bitplane");

// The lake of `swanlake gen FAMILY --rows R --cols C --seed N [--answer D]`.
[[nodiscard]] Lake generate_lake(std::string_view family, Size size, std::uint64_t seed = 1,
                                 std::optional<Day> answer = std::nullopt);

[[nodiscard]] std::vector<std::string_view> solver_names();
[[nodiscard]] std::vector<std::string_view> family_names();

}  // namespace swanlake
