#include <mutex>

#include "harness/explain/patches.hpp"
#include "harness/explain/steps.hpp"
#include "harness/toolchain/toolchain.hpp"

namespace swanlake {
namespace {

constexpr std::size_t first_lakes = 500;
constexpr std::size_t all_lakes = 5000;
constexpr std::size_t few_lakes = 60;
constexpr int least_slow_cells = 50'000;

bool passes_with_room(const Inquiry& inquiry, const Examiner& examiner) {
    constexpr double room = 0.7;  // or a run at the limit would be cured by luck
    const Outcome outcome =
        examiner.run(inquiry.failure->found.lake, inquiry.failure->outcome.expected);
    return outcome.verdict == Verdict::AC &&
           (inquiry.failure->outcome.verdict != Verdict::TLE ||
            outcome.cpu_seconds < room * examiner.program().limits.seconds);
}

// Then it is the edit that makes it slow.
bool was_quick_on(const Inquiry& inquiry, const Failure& over) {
    Limits hurried = inquiry.program.limits;
    hurried.seconds /= 3;
    return run_under(inquiry.program, over.found, hurried).verdict == Verdict::AC;
}

class Proof {
public:
    Proof(const Inquiry& inquiry, Cure& cure) : inquiry_(inquiry), cure_(cure) {}

    [[nodiscard]] bool is_refuted() const { return is_refuted_; }

    bool on_small_lakes(const Examiner& examiner, std::size_t until) {
        const std::size_t from = cure_.lakes;
        return each(until - from, examiner, [&](std::uint64_t i, int worker) {
            const Case lake = inquiry_.small_lake(from + i);
            const Verdict verdict = examiner.screen(lake.lake, *lake.answer, worker).verdict;
            const std::scoped_lock lock(mutex_);
            cure_.lakes += verdict == Verdict::AC ? 1 : 0;
            return holds(verdict == Verdict::AC);
        });
    }

    // A large lake may be too much for a sanitized build, which says nothing against the edit.
    bool under_sanitizers(const Examiner& examiner, const std::vector<Case>& lakes,
                          const std::vector<BadLine>& unrelated = {}) {
        return each(lakes.size(), examiner, [&](std::uint64_t i, int worker) {
            const Outcome outcome = examiner.run(lakes[i].lake, *lakes[i].answer, worker);
            const std::optional<BadLine> bad = undefined_in(outcome, examiner.program());
            const std::scoped_lock lock(mutex_);
            for (const BadLine& old : unrelated) {
                if (bad && old.lake && old.lake->lake == lakes[i].lake)
                    cure_.still_undefined = old.line;
            }
            if (cure_.still_undefined) return false;
            const Size size = lakes[i].lake.size();
            if (bad || outcome.has_ended() || size.cells() <= Examiner::tiny_cells)
                return holds(outcome.verdict == Verdict::AC);
            if (!cure_.unsanitized) cure_.unsanitized = size;
            return false;
        });
    }

    bool on_tests(const Examiner& examiner, std::span<const Case> tests) {
        return each(tests.size(), examiner, [&](std::uint64_t i, int worker) {
            const Outcome outcome = examiner.run(tests[i].lake, *tests[i].answer, worker);
            const bool is_over =
                (outcome.verdict == Verdict::TLE || outcome.verdict == Verdict::MLE) &&
                tests[i].lake.size().cells() >= least_slow_cells;
            const std::scoped_lock lock(mutex_);
            if (is_over && !cure_.still_over) cure_.still_over = {tests[i], outcome};
            cure_.tests_passed += outcome.verdict == Verdict::AC ? 1 : 0;
            if (is_over || !holds(outcome.verdict == Verdict::AC)) return false;
            // Large tests say little about a slip on a small lake, so a slow language is spared a
            // run that cannot end.
            const int cells = tests[i].lake.size().cells();
            double cells_left = 0;
            for (const Case& test : tests.subspan(i + 1)) cells_left += test.lake.size().cells();
            return inquiry_.failing_cells() > Examiner::tiny_cells ||
                   cells < 20 * least_slow_cells ||
                   outcome.wall_seconds * cells_left / cells / examiner.jobs() <
                       1.5 * seconds_left();
        });
    }

    bool holds(bool passed) {
        is_refuted_ = is_refuted_ || !passed;
        return passed;
    }

private:
    bool each(std::size_t count, const Examiner& examiner,
              const std::function<bool(std::uint64_t, int)>& goes_on) const {
        in_parallel(count, examiner.jobs(), goes_on);
        return !is_refuted_;
    }

    const Inquiry& inquiry_;
    Cure& cure_;
    std::mutex mutex_;
    bool is_refuted_ = false;
};

}  // namespace

bool is_promising(const Inquiry& inquiry, const Edit& edit) {
    const Compiled built = rebuilt(inquiry.program, spliced(inquiry.source, edit.splices));
    if (!built.program) return false;
    const Examiner examiner(*built.program, 1);
    return passes_with_room(inquiry, examiner) &&
           std::ranges::all_of(inquiry.small_lakes(few_lakes), [&](const Case& lake) {
               return examiner.screen(lake.lake, *lake.answer).verdict == Verdict::AC;
           });
}

std::optional<Cure> prove(const Inquiry& inquiry, const Edit& edit, const std::vector<Case>& tests,
                          const std::vector<BadLine>& known) {
    const std::string source = spliced(inquiry.source, edit.splices);
    Cure cure{.whole = difference(inquiry.source, source),
              .hunks = hunks_of(inquiry.source, edit.splices),
              .tests = tests.size()};
    const bool is_sanitized = inquiry.is_c_family();
    Proof proof(inquiry, cure);
    bool can_be_shown = false;
    const bool finished = within(seconds_left(), [&] {
        std::array<Compiled, 2> builds;
        in_parallel(is_sanitized ? 2 : 1, inquiry.jobs, [&](std::uint64_t i, int) {
            builds[i] = i == 0 ? rebuilt(inquiry.program, source) : sanitized(inquiry, source);
            return true;
        });
        if (!builds[0].program || (is_sanitized && !builds[1].program)) return;
        const Examiner plain(*builds[0].program, inquiry.jobs);
        if (!proof.holds(passes_with_room(inquiry, plain)) ||
            !proof.on_small_lakes(plain, first_lakes))
            return;
        std::optional<Examiner> checked;
        if (is_sanitized) {
            std::vector<Case> lakes = inquiry.small_lakes(few_lakes);
            lakes.push_back(inquiry.failure->found);
            if (!proof.under_sanitizers(checked.emplace(*builds[1].program, inquiry.jobs), lakes))
                return;
        }
        can_be_shown = true;
        // A slow language may use up the time on the large tests, so they wait for half of the
        // lakes.
        const auto large = std::ranges::find_if(
            tests, [](const Case& test) { return test.lake.size().cells() >= least_slow_cells; });
        if (proof.on_tests(plain, {tests.begin(), large}) &&
            proof.on_small_lakes(plain, all_lakes / 2) &&
            proof.on_tests(plain, {large, tests.end()}) &&
            (!checked || proof.under_sanitizers(*checked, extreme_lakes(inquiry.rules), known)))
            proof.on_small_lakes(plain, all_lakes);
        if (cure.still_over) proof.holds(!was_quick_on(inquiry, *cure.still_over));
    });
    if (!can_be_shown || proof.is_refuted()) return std::nullopt;
    cure.is_complete =
        finished && cure.tests_passed == cure.tests && !cure.still_undefined && !cure.unsanitized;
    return cure;
}

}  // namespace swanlake
