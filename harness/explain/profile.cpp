#include <algorithm>
#include <cstdlib>
#include <span>

#include "harness/explain/patches.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// The statements that the probe told of, in order.
struct Trace {
    std::vector<std::size_t> statements;
    bool is_cut_short = false;
};

Trace trace_of(const Context& context, const Lake& lake, const ProbeSettings& settings,
               double seconds) {
    Compiled built = build_probed(context, probed_text(*context.code, Steps::statements), {"-O1"});
    if (!built.program) return {};
    fs::remove(built.program->files->path() / ".probe");  // it was sealed
    write_file(built.program->files->path() / ".probe", settings.text());
    const Execution run = built.program->run(Runner(), to_text(lake), seconds);
    Trace trace;
    trace.is_cut_short = run.stopped == launch::Stopped::cpu_time;
    for (const std::string& line : lines_of(run.err.text())) {
        const std::size_t statement = line.starts_with('@') ? std::atoi(&line[1]) : 0;
        if (statement > 0 && statement < context.code->statements.size())
            trace.statements.push_back(statement);
    }
    return trace;
}

std::vector<int> count_each(const Code& code, std::span<const std::size_t> statements) {
    std::vector<int> times(code.statements.size());
    for (const std::size_t statement : statements) ++times[statement];
    return times;
}

}  // namespace

std::optional<BadLine> endless_loop(const Context& context) {
    const Code& code = *context.code;
    // More than filling a few full-size tables takes, or on a larger lake than solving it.
    const std::int64_t steps =
        (code.syntax == python ? 3'000'000 : 30'000'000) + 400L * context.failing_cells();
    const Trace trace =
        trace_of(context, context.failure->found.lake, {.steps = steps, .traced_steps = steps / 4},
                 context.program.limits.seconds + 1);
    const std::vector<int> late = count_each(code, trace.statements);
    for (int statement = static_cast<int>(late.size()) - 1; statement > 0; --statement) {
        const Statement& loop = code.statements[statement];
        if (loop.kind == Statement::loop && late[statement] == 0 && !loop.body.empty() &&
            late[loop.body[0]] > 0)
            return BadLine{code.line_of(statement), Cause::endless_loop,
                           "this loop never ends. It is still going round after millions of steps, "
                           "so it is not merely slow"};
    }
    return std::nullopt;
}

std::vector<BadLine> extra_output(const Context& context) {
    const Code& code = *context.code;
    const Failure& failure = *context.failure;
    const std::size_t words = split_words(failure.outcome.printed).size();
    std::vector<BadLine> found;
    for (int statement = 1; words > 1 && statement < std::ssize(code.statements); ++statement) {
        const Statement& own = code.statements[statement];
        if (!code.runs(statement) || !own.body.empty() ||
            !code.has(own, "print printf println puts putchar cout log write"))
            continue;
        const Compiled built =
            rebuilt(context.program, spliced(code.text, {removing(code, statement)}));
        if (!built.program) continue;
        const Outcome without = run_under(*built.program, failure.found, context.program.limits);
        if (without.verdict == Verdict::AC ||
            (without.has_ended() && split_words(without.printed).size() + 1 < words))
            found.push_back(
                {code.line_of(statement), Cause::extra_output,
                 "it prints too much here. A judge wants one number, and nothing else"});
    }
    return found;
}

std::optional<HotSpot> hot_spot(const Context& context, const Lake& lake, double seconds) {
    constexpr std::size_t fewest_samples = 20;
    const Code& code = *context.code;
    const Trace trace = trace_of(context, lake, {.sample_ms = 5}, seconds);
    std::span<const std::size_t> counted = trace.statements;
    if (counted.size() < fewest_samples) return std::nullopt;
    // A run that is cut short holds all of its reading and set-up, but little of the slow work.
    if (trace.is_cut_short) counted = counted.last(std::max(counted.size() / 3, fewest_samples));
    std::vector<int> samples = count_each(code, counted);
    for (std::size_t statement = samples.size() - 1; statement > 0; --statement)
        samples[code.statements[statement].parent] += samples[statement];
    // The innermost line or loop with half of the time, or else the loop with the most.
    int best = 0;
    for (int statement = 1; statement < std::ssize(samples); ++statement) {
        const Statement& own = code.statements[statement];
        if (own.kind != Statement::loop && own.kind != Statement::function && !own.body.empty())
            continue;
        const bool is_most_of_the_best =
            code.statements[best].holds(own.first) && 10 * samples[statement] > 9 * samples[best];
        if (best == 0 || is_most_of_the_best ||
            samples[statement] > std::min(samples[best], samples[0] / 2))
            best = statement;
    }
    if (best == 0) return std::nullopt;
    return HotSpot{code.line_of(best), code.tokens[code.statements[best].end - 1].line,
                   static_cast<double>(samples[best]) / samples[0],
                   context.line(code.line_of(best))};
}

}  // namespace swanlake
