#include <algorithm>
#include <set>

#include "harness/tests/tests.hpp"
#include "lake/write.hpp"
#include "tools/audit/audit.hpp"

namespace swanlake {

Strings extremes_missing(const std::vector<Case>& tests, const Rules& rules) {
    const int side = rules.bound();
    Strings missing;
    const auto expect = [&](const std::string& extreme, auto reaches) {
        if (std::ranges::none_of(tests, reaches)) missing.push_back(extreme);
    };
    std::vector<Size> sizes{{1, 3}, {3, 1}};
    // Two swans in a row of two have met already.
    if (side > 3 || (side < 3 && rules.admits_answer(0)))
        sizes.insert(sizes.end(), {{1, side}, {side, 1}});
    sizes.push_back({side, side});
    for (const Size size : sizes) {
        if (rules.admits(size))
            expect("size " + to_text(size),
                   [&](const Case& test) { return test.lake.size() == size; });
    }
    for (const bool tall : {true, false}) {
        if (side / 10 < 2) break;
        const std::string shape =
            formatted("{} {} with 2 to {} {}", side, tall ? "rows" : "columns", side / 10,
                      tall ? "columns" : "rows");
        expect(shape, [&](const Case& test) {
            auto [longer, shorter] = test.lake.size();
            if (!tall) std::swap(longer, shorter);
            return longer == side && shorter > 1 && shorter <= side / 10;
        });
    }
    for (const Cell corner : {Cell{0, 0}, {0, side - 1}, {side - 1, 0}, {side - 1, side - 1}}) {
        const std::string place = formatted("a swan at row {}, column {} of a full-size lake",
                                            corner.row + 1, corner.col + 1);
        expect(place, [&](const Case& test) {
            return test.lake.size() == Size{side, side} && test.lake.is_swan(corner);
        });
    }
    std::set<Day> answers(edge_answers.begin(), edge_answers.end());
    answers.insert({0, side - 1});
    for (const Day answer : answers) {
        if (answer < side && rules.admits_answer(answer))
            expect(formatted("answer {}", answer),
                   [&](const Case& test) { return test.answer == answer; });
    }
    return missing;
}

}  // namespace swanlake
