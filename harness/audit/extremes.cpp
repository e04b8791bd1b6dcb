#include "harness/audit/extremes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lake/write.hpp"

namespace swanlake {

std::vector<std::string> extremes_missing(const std::vector<Case>& tests, bool allow_zero) {
    constexpr int side = judge_side_limit;
    std::vector<std::string> missing;
    const auto expect = [&](const std::string& extreme, auto reaches) {
        if (std::ranges::none_of(tests, reaches)) missing.push_back(extreme);
    };
    for (const Size size : {Size{1, 3}, {3, 1}, {1, side}, {side, 1}, {side, side}}) {
        expect("size " + to_text(size), [&](const Case& test) { return test.lake.size() == size; });
    }
    const auto lopsided = [](int longer, int shorter) {
        return longer == side && shorter > 1 && shorter <= side / 10;
    };
    expect("1500 rows with 2 to 150 columns",
           [&](const Case& test) { return lopsided(test.lake.rows(), test.lake.cols()); });
    expect("1500 columns with 2 to 150 rows",
           [&](const Case& test) { return lopsided(test.lake.cols(), test.lake.rows()); });
    for (const Cell corner : {Cell{0, 0}, {0, side - 1}, {side - 1, 0}, {side - 1, side - 1}}) {
        expect(fmt::format("a swan at row {}, column {} of a full-size lake", corner.row + 1,
                           corner.col + 1),
               [&](const Case& test) {
                   return test.lake.size() == Size{side, side} && test.lake.is_swan(corner);
               });
    }
    for (const Day answer : {0, 1, 2, 127, 128, 255, 256, side - 1}) {
        if (answer > 0 || allow_zero)
            expect(fmt::format("answer {}", answer),
                   [&](const Case& test) { return test.answer == answer; });
    }
    return missing;
}

}  // namespace swanlake
