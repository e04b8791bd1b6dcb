#pragma once

#include "harness/base/parallel.hpp"
#include "harness/pack/format.hpp"

namespace swanlake {

// What the manifest says of a lake that the setter gave, and not a search.
inline constexpr std::string_view setters_purpose = "added by the setter";

struct TestSelection {
    // The samples, then each group's new tests, and last the added ones, so that one more of those
    // renames no other.
    std::vector<Test> tests;
    std::vector<std::pair<std::string, std::size_t>> duplicates =
        {};                        // each with its twin's number
    std::vector<Case> spare = {};  // those of them whose twin is ours, and may not always be there
    std::size_t thinned_out = 0;
};

// The tests have their names, and not yet their text.
[[nodiscard]] TestSelection select_tests(const Contest& contest, const Format& format);

// Has the solvers confirm each answer, and writes the text.
void write_out(std::vector<Test>& tests, Progress progress);

// With only such letters as the judge takes, and perhaps none.
[[nodiscard]] std::string safe_stem(const fs::path& file, TestNames letters);

}  // namespace swanlake
