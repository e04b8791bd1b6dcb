#include <set>

#include "harness/tests/tests.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {

void thin_out(std::vector<Test>& tests, const Contest& contest, std::size_t most) {
    std::vector<const Test*> by_size;
    std::set<const Test*> kept;
    for (const Test& test : tests) {
        if (!test.is_sample) by_size.push_back(&test);
        if (test.is_sample || std::ranges::count(contest.added, test.source.lake, &Case::lake) > 0)
            kept.insert(&test);
    }
    std::ranges::sort(by_size, {}, [](const Test* test) {
        return std::tuple(test->source.lake.size().cells(), test->source.answer, test);
    });
    const auto is_kept = [&](const Test* test) { return kept.contains(test); };
    std::set<const Fault*> stopped;
    for (const Subtask& subtask : contest.groups()) {
        std::vector<const Test*> within = by_size;
        std::erase_if(within, [&](const Test* test) { return !test->is_in(subtask); });
        kept.insert(within.back());
        for (const Fault& fault : all_faults()) {
            // The largest tests, which fill the rest, stop the slow ones.
            if (stopped.contains(&fault) || is_only_slow(fault) ||
                !killer_within(fault, subtask.within(contest.rules)))
                continue;
            std::ranges::stable_partition(within, is_kept);
            const auto stops = std::ranges::find_if(
                within, [&](const Test* test) { return exposes(test->source, fault); });
            if (stops != within.end()) kept.insert(*stops), stopped.insert(&fault);
        }
    }
    if (kept.size() > most)
        throw Error(formatted(
            "this judge has room for {} tests, and these subtasks and added tests need {}", most,
            kept.size()));
    for (auto test = by_size.rbegin(); kept.size() < most; ++test) kept.insert(*test);
    std::vector<Test> chosen;
    chosen.reserve(most);
    for (const Test* test : kept) chosen.push_back(*test);
    tests = std::move(chosen);
}

}  // namespace swanlake
