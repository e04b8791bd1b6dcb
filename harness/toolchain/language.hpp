#pragma once

#include <span>
#include <string_view>

#include "lake/verdict.hpp"

namespace swanlake {

// limit * times + plus, as Baekjoon allows.
struct Allowance {
    int times = 1;
    int plus = 0;
};

// Commands are split at spaces first; then {source}, {home} (the folder of the user's file),
// {class}, {printed} (what `compile` wrote), {memory}, {stack} (MB) and {stack_kb} are filled in.
struct Language {
    std::string_view name;
    std::string_view extensions;  // the first language with a file's extension is taken
    std::string_view source;      // the name of the copy that is compiled
    std::string_view compile;
    std::string_view run;
    Allowance time = {};
    Allowance memory = {};

    [[nodiscard]] Limits allow(Limits limits) const {
        limits.seconds = limits.seconds * time.times + time.plus;
        limits.memory_mb = limits.memory_mb * memory.times + memory.plus;
        return limits;
    }
};

[[nodiscard]] std::span<const Language> all_languages();

}  // namespace swanlake
