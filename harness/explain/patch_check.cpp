
#include "harness/explain/patches.hpp"

namespace swanlake {
namespace {

constexpr std::size_t first_lakes = 500;
constexpr std::size_t all_lakes = 5000;
constexpr std::size_t few_lakes = 60;
constexpr int least_slow_cells = 50'000;

bool passes_with_room(const Context& context, const Judge& judge) {
    constexpr double room = 0.7;  // or a run at the limit would be cured by luck
    const Outcome outcome =
        judge.run(context.failure->found.lake, context.failure->outcome.expected);
    return outcome.verdict == Verdict::AC &&
           (context.failure->outcome.verdict != Verdict::TLE ||
            outcome.cpu_seconds < room * judge.program().limits.seconds);
}

// Then it is the edit that makes it slow.
bool was_quick_on(const Context& context, const Failure& over) {
    Limits hurried = context.program.limits;
    hurried.seconds /= 3;
    return run_under(context.program, over.found, hurried).verdict == Verdict::AC;
}

class PatchCheck {
public:
    PatchCheck(const Context& context, Patch& patch) : context_(context), patch_(patch) {}

    [[nodiscard]] bool is_refuted() const { return is_refuted_; }

    bool on_small_lakes(const Judge& judge, std::size_t until) {
        const std::size_t from = patch_.lakes;
        return each(until - from, judge, [&](std::uint64_t i, int worker) {
            const Case lake = context_.small_lake(from + i);
            const Verdict verdict = judge.run_warm_first(lake.lake, *lake.answer, worker).verdict;
            const std::scoped_lock lock(mutex_);
            patch_.lakes += verdict == Verdict::AC ? 1 : 0;
            return holds(verdict == Verdict::AC);
        });
    }

    // A large lake may be too much for a sanitized build, which says nothing against the edit.
    bool under_sanitizers(const Judge& judge, const std::vector<Case>& lakes,
                          const std::vector<BadLine>& unrelated = {}) {
        return each(lakes.size(), judge, [&](std::uint64_t i, int worker) {
            const Outcome outcome = judge.run(lakes[i].lake, *lakes[i].answer, worker);
            const std::optional<BadLine> bad = undefined_in(outcome, judge.program());
            const std::scoped_lock lock(mutex_);
            for (const BadLine& old : unrelated) {
                if (bad && old.lake && old.lake->lake == lakes[i].lake)
                    patch_.still_undefined = old.line;
            }
            if (patch_.still_undefined) return false;
            const Size size = lakes[i].lake.size();
            if (bad || outcome.has_ended() || size.cells() <= Judge::tiny_cells)
                return holds(outcome.verdict == Verdict::AC);
            if (!patch_.unsanitized) patch_.unsanitized = size;
            return false;
        });
    }

    bool on_tests(const Judge& judge, std::span<const Case> tests) {
        return each(tests.size(), judge, [&](std::uint64_t i, int worker) {
            const Outcome outcome = judge.run(tests[i].lake, *tests[i].answer, worker);
            const bool is_over =
                (outcome.verdict == Verdict::TLE || outcome.verdict == Verdict::MLE) &&
                tests[i].lake.size().cells() >= least_slow_cells;
            const std::scoped_lock lock(mutex_);
            if (is_over && !patch_.still_over) patch_.still_over = {tests[i], outcome};
            patch_.tests_passed += outcome.verdict == Verdict::AC ? 1 : 0;
            if (is_over || !holds(outcome.verdict == Verdict::AC)) return false;
            // Large tests say little about a slip on a small lake, so a slow language is spared a
            // run that cannot end.
            const int cells = tests[i].lake.size().cells();
            double cells_left = 0;
            for (const Case& test : tests.subspan(i + 1)) cells_left += test.lake.size().cells();
            return context_.failing_cells() > Judge::tiny_cells || cells < 20 * least_slow_cells ||
                   outcome.wall_seconds * cells_left / cells / judge.jobs() < 1.5 * seconds_left();
        });
    }

    bool holds(bool passed) {
        is_refuted_ = is_refuted_ || !passed;
        return passed;
    }

private:
    bool each(std::size_t count, const Judge& judge,
              const std::function<bool(std::uint64_t, int)>& goes_on) const {
        in_parallel(count, judge.jobs(), goes_on);
        return !is_refuted_;
    }

    const Context& context_;
    Patch& patch_;
    std::mutex mutex_;
    bool is_refuted_ = false;
};

}  // namespace

bool is_promising(const Context& context, const Edit& edit) {
    const Compiled built = rebuilt(context.program, spliced(context.source, edit.splices));
    if (!built.program) return false;
    const Judge judge(*built.program, 1);
    return passes_with_room(context, judge) &&
           std::ranges::all_of(context.small_lakes(few_lakes), [&](const Case& lake) {
               return judge.run_warm_first(lake.lake, *lake.answer).verdict == Verdict::AC;
           });
}

std::optional<Patch> check_patch(const Context& context, const Edit& edit,
                                 const std::vector<Case>& tests,
                                 const std::vector<BadLine>& known) {
    const std::string source = spliced(context.source, edit.splices);
    Patch patch{.whole = difference(context.source, source),
                .hunks = hunks_of(context.source, edit.splices),
                .tests = tests.size()};
    const bool is_sanitized = context.is_c_family();
    PatchCheck check(context, patch);
    bool can_be_shown = false;
    const bool finished = within(seconds_left(), [&] {
        std::array<Compiled, 2> builds;
        in_parallel(is_sanitized ? 2 : 1, context.jobs, [&](std::uint64_t i, int) {
            builds[i] = i == 0 ? rebuilt(context.program, source) : sanitized(context, source);
            return true;
        });
        if (!builds[0].program || (is_sanitized && !builds[1].program)) return;
        const Judge plain(*builds[0].program, context.jobs);
        if (!check.holds(passes_with_room(context, plain)) ||
            !check.on_small_lakes(plain, first_lakes))
            return;
        std::optional<Judge> checked;
        if (is_sanitized) {
            std::vector<Case> lakes = context.small_lakes(few_lakes);
            lakes.push_back(context.failure->found);
            if (!check.under_sanitizers(checked.emplace(*builds[1].program, context.jobs), lakes))
                return;
        }
        can_be_shown = true;
        // A slow language may use up the time on the large tests, so they wait for half of the
        // lakes.
        const auto large = std::ranges::find_if(
            tests, [](const Case& test) { return test.lake.size().cells() >= least_slow_cells; });
        if (check.on_tests(plain, {tests.begin(), large}) &&
            check.on_small_lakes(plain, all_lakes / 2) &&
            check.on_tests(plain, {large, tests.end()}) &&
            (!checked || check.under_sanitizers(*checked, extreme_lakes(context.rules), known)))
            check.on_small_lakes(plain, all_lakes);
        if (patch.still_over) check.holds(!was_quick_on(context, *patch.still_over));
    });
    if (!can_be_shown || check.is_refuted()) return std::nullopt;
    patch.is_complete = finished && patch.tests_passed == patch.tests && !patch.still_undefined &&
                        !patch.unsanitized;
    return patch;
}

}  // namespace swanlake
