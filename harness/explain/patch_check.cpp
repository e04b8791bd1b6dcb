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

// Each check returns whether the patch still stands.
struct PatchCheck {
    const Context& context;
    Patch& patch;
    std::mutex mutex = {};  // for the patch
    std::atomic<bool> stands = true;

    bool holds(bool passed) {
        if (!passed) stands = false;
        return passed;
    }

    bool on_small_lakes(const Judge& judge, std::size_t until) {
        const std::size_t from = patch.lakes;
        in_parallel(until - from, judge.jobs(), [&](std::uint64_t i, int worker) {
            const Case lake = context.small_lake(from + i);
            const Verdict verdict = judge.run_warm_first(lake.lake, *lake.answer, worker).verdict;
            const std::scoped_lock lock(mutex);
            patch.lakes += verdict == Verdict::AC ? 1 : 0;
            return holds(verdict == Verdict::AC);
        });
        return stands;
    }

    // A large lake may be too much for a sanitized build, which says nothing against the edit.
    bool under_sanitizers(const Judge& judge) {
        std::vector<Case> lakes = context.small_lakes(few_lakes);
        lakes.push_back(context.failure->found);
        in_parallel(lakes.size(), judge.jobs(), [&](std::uint64_t i, int worker) {
            const Outcome outcome = judge.run(lakes[i].lake, *lakes[i].answer, worker);
            const bool is_too_much = !outcome.has_ended() &&
                                     !undefined_in(outcome, judge.program()) &&
                                     lakes[i].lake.size().cells() > Judge::tiny_cells;
            return holds(outcome.verdict == Verdict::AC || is_too_much);
        });
        return stands;
    }

    bool on_tests(const Judge& judge, std::span<const Case> tests) {
        in_parallel(tests.size(), judge.jobs(), [&](std::uint64_t i, int worker) {
            const Outcome outcome = judge.run(tests[i].lake, *tests[i].answer, worker);
            const int cells = tests[i].lake.size().cells();
            const bool is_over = is_over_a_limit(outcome.verdict) && cells >= least_slow_cells;
            const std::scoped_lock lock(mutex);
            if (is_over && !patch.still_over) patch.still_over = {tests[i], outcome};
            patch.tests_passed += outcome.verdict == Verdict::AC ? 1 : 0;
            if (is_over || !holds(outcome.verdict == Verdict::AC)) return false;
            // Large tests say little about a slip on a small lake, so a slow language is spared a
            // run that cannot end.
            double cells_left = 0;
            for (const Case& test : tests.subspan(i + 1)) cells_left += test.lake.size().cells();
            return context.failing_cells() > Judge::tiny_cells || cells < 20 * least_slow_cells ||
                   outcome.cpu_seconds * cells_left / cells < 1.5 * seconds_left();
        });
        return stands;
    }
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

// A trap behind the new condition springs if it is ever true, and another if it is ever false.
bool disables_a_branch(const Context& context, const Edit& edit) {
    constexpr std::array traps{"(__builtin_trap(), 0)", "(__builtin_trap(), 0)", "1 / 0 > 0",
                               "null.trap", "1 // 0"};  // by Syntax
    const Code& code = *context.code;
    const Splice& splice = edit.splices[0];
    const Statement& changed = code.statements[splice.statement];
    const Statement& parent = code.statements[changed.parent];
    const auto any_passes = [&](const std::vector<const Edit*>& edits) {
        return MutantRunner(context, mutant_lakes(context)).first_to_pass(edits) != nullptr;
    };
    Edit removal = edit;
    removal.splices = {removing(code, splice.statement)};
    // A far-fetched edit may do no more than make its statement idle, by a move or another name.
    constexpr int far_fetched = 5;
    const bool is_whole_branch = changed.kind == Statement::branch
                                     ? splice == removal.splices[0]
                                     : parent.kind == Statement::branch && parent.body.size() == 1;
    if (is_whole_branch && (edit.cost >= far_fetched || splice == removal.splices[0]))
        return edit.splices == removal.splices || any_passes({&removal});
    const Code edited(spliced(code.text, edit.splices), code.syntax);
    if (changed.kind != Statement::branch || edit.aim == Aim::size ||
        edited.statements.size() != code.statements.size())
        return false;
    const Span condition = code.condition(splice.statement);
    const std::string test = edited.spelled(edited.condition(splice.statement));
    if (condition.empty() || test == code.spelled(condition) ||
        edited.statements[splice.statement].kind != Statement::branch)
        return false;
    const auto trapped = [&](const char* joiner) {
        Edit copy = edit;
        std::erase_if(copy.splices,
                      [&](const Splice& own) { return own.statement == splice.statement; });
        copy.splices.push_back(replacing(
            code, condition, formatted("({}) {} {}", test, joiner, traps.at(code.syntax))));
        return copy;
    };
    const Edit if_true = trapped(code.syntax == python ? "and" : "&&");
    const Edit if_false = trapped(code.syntax == python ? "or" : "||");
    return any_passes({&if_true, &if_false});
}

std::optional<Patch> check_patch(const Context& context, const Edit& edit,
                                 const std::vector<Case>& tests, double seconds) {
    const std::string source = spliced(context.source, edit.splices);
    Patch patch{.whole = difference(context.source, source),
                .hunks = hunks_of(context.source, edit.splices),
                .tests = tests.size()};
    const bool is_sanitized = context.is_c_family();
    PatchCheck check{context, patch};
    bool can_be_shown = false;
    const bool finished = within(seconds, [&] {
        std::array<Compiled, 2> builds;
        in_parallel(is_sanitized ? 2 : 1, context.jobs, [&](std::uint64_t i, int) {
            builds[i] = i == 0 ? rebuilt(context.program, source) : sanitized(context, source);
            return true;
        });
        if (!builds[0].program || (is_sanitized && !builds[1].program)) return;
        const Judge plain(*builds[0].program, context.jobs);
        can_be_shown =
            passes_with_room(context, plain) && check.on_small_lakes(plain, first_lakes) &&
            (!is_sanitized || check.under_sanitizers(Judge(*builds[1].program, context.jobs)));
        if (!can_be_shown) return;
        // A slow language may use up the time on the large tests, so they wait for half of the
        // lakes.
        const auto large = std::ranges::find_if(
            tests, [](const Case& test) { return test.lake.size().cells() >= least_slow_cells; });
        if (check.on_tests(plain, {tests.begin(), large}) &&
            check.on_small_lakes(plain, all_lakes / 2) &&
            check.on_tests(plain, {large, tests.end()}))
            check.on_small_lakes(plain, all_lakes);
        if (!patch.still_over) return;
        // If the program was quick there, it is the edit that makes it slow.
        Limits hurried = context.program.limits;
        hurried.seconds /= 3;
        check.holds(run_under(context.program, patch.still_over->found, hurried).verdict !=
                    Verdict::AC);
    });
    if (!can_be_shown || !check.stands) return std::nullopt;
    patch.is_complete = finished && patch.tests_passed == patch.tests;
    return patch;
}

}  // namespace swanlake
