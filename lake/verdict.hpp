#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace swanlake {

enum class Verdict : std::uint8_t { AC, WA, TLE, MLE, RE, OLE, CE };

struct NamedVerdict {
    std::string_view name;
    Verdict verdict;
};

inline constexpr auto all_verdicts = std::to_array<NamedVerdict>({{"AC", Verdict::AC},
                                                                  {"WA", Verdict::WA},
                                                                  {"TLE", Verdict::TLE},
                                                                  {"MLE", Verdict::MLE},
                                                                  {"RE", Verdict::RE},
                                                                  {"OLE", Verdict::OLE},
                                                                  {"CE", Verdict::CE}});

[[nodiscard]] inline std::string_view name_of(Verdict verdict) {
    return std::ranges::find(all_verdicts, verdict, &NamedVerdict::verdict)->name;
}

[[nodiscard]] inline bool is_over_a_limit(Verdict verdict) {
    return verdict == Verdict::TLE || verdict == Verdict::MLE;
}

// The problem's own, unless changed.
struct Limits {
    double seconds = 1;
    int memory_mb = 256;
    std::optional<int> stack_mb = {};  // a program gets as much as memory_mb if this is not set
};

}  // namespace swanlake
