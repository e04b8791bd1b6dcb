#include <algorithm>
#include <cstdlib>

#include "harness/explain/patches.hpp"

namespace swanlake {
namespace {

// The first line that has a warning of one kind.
std::optional<int> warned_line(const std::string& warnings, std::string_view flag) {
    for (const std::string& line : lines_of(warnings)) {
        if (line.starts_with("main.c") && line.ends_with(flag))
            return std::atoi(&line[line.find(':') + 1]);
    }
    return std::nullopt;
}

// Giving a variable a first value changes a run only if it is read before it is set.
std::optional<BadLine> unset_declaration(const Context& context, const Case& lake) {
    const Code& code = *context.code;
    const std::vector<Edit> edits = edits_of(code);
    std::vector<const Edit*> batch;
    for (const Edit& edit : edits) {
        if (edit.aim == Aim::unset_value && edit.splices.size() == 1 &&
            weight_in_schema(code, edit) > 0)
            batch.push_back(&edit);
    }
    const Edit* cure = batch.empty() ? nullptr : MutantRunner(context, {lake}).first_to_pass(batch);
    if (cure == nullptr) return std::nullopt;
    return BadLine{code.line_of(cure->splices[0].statement), Cause::undefined_behaviour,
                   unset_value};
}

// The sizes at which arrays and queues run out.
std::vector<Case> extreme_lakes(const Rules& rules) {
    const int side = rules.bound();
    const int word = std::min(side, 64);  // a vector<bool> is checked only by whole words
    std::vector<Case> lakes;
    for (const Recipe& recipe : std::vector<Recipe>{
             {.family = "solid", .rows = word, .cols = word, .turn = 0},
             {.family = "solid", .rows = 2, .cols = side, .turn = 0},
             {.family = "solid", .rows = side, .cols = 2, .turn = 0},
             {.family = "wall", .rows = side, .cols = side, .answer = 1, .turn = 0},
             {.family = "solid", .rows = side, .cols = side, .turn = 0},
             {.family = "sieve", .rows = side, .cols = side, .answer = 2, .turn = 0}}) {
        if (side >= 8) lakes.push_back(generated_case(recipe));
    }
    return lakes;
}

}  // namespace

Compiled sanitized(const Context& context, const std::string& source) {
    constexpr int most_memory_mb = 3072;
    Compiled built = rebuilt(
        context.program, source,
        {.flags = {"-O1", "-g1", "-fsanitize=address,undefined,bounds-strict", "-fno-sanitize=vptr",
                   "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", fill_locals_flag,
                   "-Wuninitialized", "-Wno-maybe-uninitialized", "-Wreturn-type",
                   "-Wno-unused-result", "-fno-diagnostics-show-caret"},
         .is_dynamic = true});
    if (std::optional<Program>& program = built.program) {
        const std::string both = "symbolize=1:stack_trace_format=%S";
        program->command.environment.push_back(
            "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:malloc_fill_byte=254:"
            "max_malloc_fill_size=100000000:" +
            both);
        program->command.environment.push_back("UBSAN_OPTIONS=print_stacktrace=1:" + both);
        program->command.fixes_addresses = true;
        Limits& limits = program->limits;
        limits = {limits.seconds + 2, std::max(limits.memory_mb, most_memory_mb),
                  limits.stack_mb.value_or(limits.memory_mb)};
    }
    return built;
}

std::optional<BadLine> undefined_in(const Outcome& outcome, const Program& program) {
    std::optional<BadLine> bad = line_in_report(outcome.errors, program);
    return bad && bad->cause == Cause::undefined_behaviour ? bad : std::nullopt;
}

std::optional<Size> find_undefined(const Context& context,
                                   const std::function<void(BadLine)>& tell) {
    const Compiled built = sanitized(context, context.source);
    if (!built.program)
        throw Error("the build with the sanitizers failed: " +
                    lines_of(built.error.words + '\n')[0]);
    const Judge checked(*built.program, context.jobs);
    const Judge plain(context.program, context.jobs);
    std::set<int> told;
    const auto tell_once = [&](const std::optional<BadLine>& bad) {
        if (bad && told.insert(bad->line).second) tell(*bad);
    };
    if (const auto line = warned_line(built.warnings, "[-Wuninitialized]"))
        tell_once(BadLine{*line, Cause::undefined_behaviour, unset_value});

    std::optional<Case> differs;  // from the ordinary build, with no report
    std::optional<Size> unfinished;
    const auto try_lakes = [&](const std::vector<Case>& lakes) {
        std::mutex mutex;
        std::map<std::uint64_t, BadLine> found;
        in_parallel(lakes.size(), checked.jobs(), [&](std::uint64_t i, int worker) {
            const Case& lake = lakes[i];
            const Outcome outcome = checked.run(lake.lake, *lake.answer, worker);
            // On the failing lake a deep recursion is no artefact of larger frames.
            const bool is_failing = context.failure && lake.lake == context.failure->found.lake;
            std::optional<BadLine> bad = is_failing ? line_in_report(outcome.errors, *built.program)
                                                    : undefined_in(outcome, *built.program);
            const bool is_other =
                !bad && outcome.verdict != Verdict::AC &&
                lake.lake.size().cells() <= Judge::tiny_cells &&
                plain.run_impatiently(lake.lake, *lake.answer, worker).printed != outcome.printed;
            const std::scoped_lock lock(mutex);
            if (is_other && !differs) differs = lake;
            if (!outcome.has_ended() && !unfinished) unfinished = lake.lake.size();
            if (bad && !is_failing) bad->lake = lake;
            if (bad) found.emplace(i, *bad);
            return !bad && !is_over_a_limit(outcome.verdict);
        });
        if (!found.empty()) tell_once(found.begin()->second);
    };
    if (context.failure) try_lakes({context.failure->found});
    if (told.empty()) try_lakes(context.small_lakes(100));
    if (told.empty() && differs) {
        tell_once(unset_declaration(context, *differs));
        const auto line = warned_line(built.warnings, "[-Wreturn-type]");
        if (told.empty() && line && context.code->syntax == c_syntax)
            tell_once(BadLine{*line, Cause::undefined_behaviour, no_return});
    }
    const bool fails_when_tiny = context.failure && context.failing_cells() <= Judge::tiny_cells;
    if (told.empty() && !fails_when_tiny) try_lakes(extreme_lakes(context.rules));
    return unfinished;
}

}  // namespace swanlake
