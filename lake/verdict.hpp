#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace swanlake {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, RE, OLE, CE };

[[nodiscard]] inline std::string_view name_of(Verdict verdict) {
    constexpr std::array names{"AC", "WA", "TLE", "MLE", "RE", "OLE", "CE"};
    return names.at(static_cast<std::size_t>(verdict));
}

// Where a package keeps the submissions that earn a verdict, as Kattis names the folders.
inline constexpr std::array<std::pair<Verdict, std::string_view>, 4> verdict_folders{
    {{Verdict::AC, "accepted"},
     {Verdict::WA, "wrong_answer"},
     {Verdict::TLE, "time_limit_exceeded"},
     {Verdict::RE, "run_time_error"}}};

// The problem's own, unless changed.
struct Limits {
    double seconds = 1;
    int memory_mb = 256;
    std::optional<int> stack_mb = {};  // a program gets as much as memory_mb if this is not set
};

}  // namespace swanlake
