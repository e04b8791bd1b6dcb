#pragma once

#include <filesystem>
#include <span>
#include <string_view>

#include "lake/verdict.hpp"

namespace swanlake {

// limit * times + plus, as Baekjoon allows.
struct Allowance {
    int times = 1;
    int plus = 0;
};

// Commands are split at spaces; a word in braces is a blank that compile.cpp fills in. {printed} is
// the first line that `compile` wrote.
struct Language {
    std::string_view name;
    std::string_view extensions;  // the first language with a file's extension is taken
    std::string_view source;      // the name of the copy that is compiled
    std::string_view idle;        // a program that does nothing, which any working compiler takes
    std::string_view compile;
    std::string_view run;
    std::string_view environment = {};  // for both commands
    Allowance time = {};
    Allowance memory = {};
    std::string_view server = {};  // in servers/, if it can run warm
    std::string_view warm = {};    // the command that starts the server
    bool is_cached = true;         // not where `compile` only checks the syntax

    [[nodiscard]] Limits allow(Limits limits) const {
        limits.seconds = limits.seconds * time.times + time.plus;
        limits.memory_mb = limits.memory_mb * memory.times + memory.plus;
        return limits;
    }
};

[[nodiscard]] std::span<const Language> all_languages();

[[nodiscard]] bool takes_extension(std::string_view language, const std::filesystem::path& file);

// Null if the extension is that of no language.
[[nodiscard]] const Language* language_by_extension(const std::filesystem::path& file);

}  // namespace swanlake
