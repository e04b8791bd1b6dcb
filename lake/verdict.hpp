#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace swanlake {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, RE, OLE };

[[nodiscard]] inline std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "TLE", "MLE", "RE", "OLE"};
    return names.at(static_cast<std::size_t>(verdict));
}

// The problem's own, unless changed.
struct Limits {
    double seconds = 1;
    int memory_mb = 256;
    std::optional<int> stack_mb = {};  // a program gets as much as memory_mb if this is not set
};

}  // namespace swanlake
