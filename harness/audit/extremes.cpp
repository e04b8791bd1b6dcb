#include "harness/audit/extremes.hpp"

#include <algorithm>

namespace swanlake {

std::vector<Extreme> extremes_missing(const std::vector<Case>& tests, const Rules& rules) {
    constexpr int side = judge_side_limit;
    std::vector<Extreme> missing;
    const auto expect = [&](Extreme extreme, auto reaches) {
        if (std::ranges::none_of(tests, reaches)) missing.push_back(extreme);
    };
    for (const Size size : {Size{1, 3}, {3, 1}, {1, side}, {side, 1}, {side, side}})
        expect(size, [&](const Case& test) { return test.lake.size() == size; });
    for (const Lopsided shape : {Lopsided::tall, Lopsided::wide}) {
        expect(shape, [&](const Case& test) {
            auto [longer, shorter] = test.lake.size();
            if (shape == Lopsided::wide) std::swap(longer, shorter);
            return longer == side && shorter > 1 && shorter <= side / 10;
        });
    }
    for (const Cell corner : {Cell{0, 0}, {0, side - 1}, {side - 1, 0}, {side - 1, side - 1}}) {
        expect(corner, [&](const Case& test) {
            return test.lake.size() == Size{side, side} && test.lake.is_swan(corner);
        });
    }
    for (const Day answer : {0, 1, 2, 127, 128, 255, 256, side - 1}) {
        if (rules.admits_answer(answer))
            expect(answer, [&](const Case& test) { return test.answer == answer; });
    }
    return missing;
}

}  // namespace swanlake
