#include <algorithm>

#include "crosscheck/crosscheck.hpp"
#include "gen/sample.hpp"
#include "harness/search/search.hpp"
#include "lake/enumeration.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

constexpr double shrink_seconds = 8;
constexpr double second_look_seconds = 1;

// Shrinking stops at a lake that no single step improves, which may be far from the smallest.
// These are tried next: every lake of a few cells, then random ones, all of fewer than `cells`.
std::vector<Lake> smaller_lakes(int cells) {
    constexpr int enumerated_cells = 5;
    constexpr int draws = 4000;
    const Enumeration all(std::min(enumerated_cells, cells - 1));
    std::vector<Lake> lakes;
    lakes.reserve(all.count() + draws);
    for (std::uint64_t index = 0; index < all.count(); ++index) lakes.push_back(all[index]);
    std::set<std::string> drawn;
    Rng rng(cells);
    for (int draw = 0; draw < draws && cells - 1 > enumerated_cells; ++draw) {
        const int area = rng.between(enumerated_cells + 1, std::min(cells - 1, 36));
        const int side = rng.between(1, std::min(area, 6));
        Lake lake =
            sample_lake(rng.one_in(2) ? Size{side, area / side} : Size{area / side, side}, rng);
        if (drawn.insert(to_text(lake)).second) lakes.push_back(std::move(lake));
    }
    return lakes;
}

Lake smallest_like(const Failure& suspect, const Judge& judge, const Rules& rules) {
    const auto fails = [&](int worker, const Lake& lake) {
        const Day answer = answer_of(lake);
        return rules.admits(lake.size()) && rules.admits_answer(answer) &&
               judge.run_impatiently(lake, answer, worker).verdict == suspect.outcome.verdict;
    };
    const double seconds = second_look_seconds * judge.jobs();
    Lake lake = shrink(suspect.found.lake, std::bind_front(fails, 0), shrink_seconds);
    for (const WorkWatch watch; watch.seconds() < seconds;) {
        const std::vector<Lake> others = smaller_lakes(lake.size().cells());
        std::mutex mutex;
        std::set<std::uint64_t> failing;
        in_parallel(others.size(), judge.jobs(), [&](std::uint64_t index, int worker) {
            if (!fails(worker, others[index])) return watch.seconds() < seconds;
            const std::scoped_lock lock(mutex);
            failing.insert(index);
            return false;
        });
        if (failing.empty()) break;
        lake = shrink(others[*failing.begin()], std::bind_front(fails, 0), shrink_seconds);
    }
    return lake;
}

// An endless loop and a program that is merely slow look alike on a tiny lake, hence the check.
std::optional<Failure> confirmed(const Judge& judge, Case found) {
    found.answer = agreed_answer(found.lake);
    Outcome outcome = judge.run(found.lake, *found.answer);
    if (outcome.verdict == Verdict::AC) return std::nullopt;
    return Failure{std::move(found), std::move(outcome)};
}

}  // namespace

std::optional<Failure> shrink_failure(const Judge& judge, const Failure& suspect,
                                      const Rules& rules) {
    const Verdict verdict = suspect.outcome.verdict;
    if (is_over_a_limit(verdict) && suspect.found.lake.size().cells() > Judge::tiny_cells)
        return confirmed(judge, suspect.found);

    Lake small = smallest_like(suspect, judge, rules);
    if (small != suspect.found.lake) {
        std::optional<Failure> failure = confirmed(judge, {suspect.found.name, std::move(small)});
        if (failure && failure->outcome.verdict == verdict) return failure;
    }
    std::optional<Failure> failure = confirmed(judge, suspect.found);
    // Given its full time, a slow starter may turn out to be wrong instead.
    if (verdict == Verdict::TLE && failure && failure->outcome.verdict != verdict)
        return shrink_failure(judge, *failure, rules);
    if (failure || verdict == Verdict::TLE) return failure;
    Failure flaky = suspect;
    flaky.outcome.passed_later = true;
    return flaky;
}

}  // namespace swanlake
