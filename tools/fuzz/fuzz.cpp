#include "tools/fuzz/fuzz.hpp"

#include <unistd.h>

#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {
namespace {

Program with_argument(Program program, std::string_view argument) {
    if (!argument.empty()) program.command.arguments.emplace_back(argument);
    return program;
}

Program with_symbols(Program program) {
    for (std::string& setting : program.command.environment) {
        setting = replace_all(setting, "symbolize=0", "symbolize=1");
    }
    program.limits.seconds += 10;
    return program;
}

// Shrinks and saves the lake if it fails in a fresh process: alone, or else after a first call.
// `plain` runs the fuzzer with no argument.
void confirm(const Examiner& plain, const Lake& lake, const std::optional<Lake>& earlier,
             const FuzzOptions& options, Fuzzing& result) {
    const Scratch scratch;
    std::vector<std::pair<Recurs, std::string>> ways{
        {Recurs::alone, ""}, {Recurs::second_time, std::string(fuzz::twice_flag)}};
    if (earlier) {
        ways.emplace_back(Recurs::after_another, scratch.path() / "earlier");
        write_file(ways.back().second, to_text(*earlier));
    }
    SearchOptions shrinking;
    shrinking.from = Case{options.from ? "the given lake" : "a fuzzed lake", lake};
    shrinking.rules = options.rules;
    shrinking.folder = options.folder;
    for (const auto& [recurs, argument] : ways) {
        const Program program = with_argument(plain.program(), argument);
        result.search = argument.empty() ? search(plain, shrinking)
                                         : search(Examiner(program, options.jobs), shrinking);
        if (result.search.not_counted) return;
        if (!result.search.failure) continue;
        auto& [found, outcome] = *result.search.failure;
        if (outcome.verdict == Verdict::RE) {
            const Outcome named =
                Examiner(with_symbols(program), 1).run(found.lake, outcome.expected);
            if (named.verdict == Verdict::RE) outcome.errors = named.errors;
        }
        // Shrinking may have led to a lake that needs no first call.
        if (recurs == Recurs::alone ||
            plain.run(found.lake, outcome.expected).verdict != Verdict::AC)
            return;
        result.recurs = recurs;
        if (recurs == Recurs::after_another && !result.search.file.empty())
            result.earlier_file =
                save_case(options.folder, "before-" + result.search.file.stem().string(), *earlier,
                          answer_of(*earlier));
        return;
    }
}

void keep_unconfirmed(const Sighting& seen, const FuzzOptions& options, Fuzzing& result) {
    result.recurs = Recurs::not_at_all;
    result.search = {};
    result.search.first = Case{"a fuzzed lake", seen.lake, seen.outcome.expected};
    result.search.failure = Failure{*result.search.first, seen.outcome};
    save_failure(options.folder, result.search);
}

std::optional<std::vector<int>> lines_not_reached(const Program& fuzzer) {
    const fs::path& folder = fuzzer.files->path();
    if (!fs::exists(folder / "solver.gcda")) return std::nullopt;
    auto lines = unreached_lines(read_file(folder / "solver.gcno"),
                                 read_file(folder / "solver.gcda"), fuzzed_copy);
    // A closing brace has code of its own, which runs only if an exception passes.
    const Strings source = source_lines(fuzzer.spec);
    if (lines) {
        std::erase_if(*lines, [&](std::size_t line) {
            return line > source.size() ||
                   source[line - 1].find_first_not_of("{}); \t") == std::string::npos;
        });
    }
    return lines;
}

void require_usable_folders(const FuzzOptions& options) {
    for (const std::string& folder : {options.folder, options.corpus.value_or(options.folder)}) {
        if (fs::exists(folder) && !fs::is_directory(folder))
            throw Error(folder + ": is a file, expected a folder");
    }
    if (!options.corpus) return;
    fs::create_directories(*options.corpus);
    if (access(options.corpus->c_str(), W_OK) != 0)
        throw Error(*options.corpus + ": no permission to write there");
}

}  // namespace

Fuzzing fuzz_solver(const Program& fuzzer, const FuzzOptions& options) {
    require_usable_folders(options);
    const Stopwatch watch;
    const Examiner plain(fuzzer, options.jobs);
    Fuzzing result;
    // This run shows a hang before main, which a fuzzing process would not notice. It also tells
    // the Examiner how long a run takes.
    const Lake first = parse_lake("1 3\nLXL\n");
    const Outcome trial = plain.run(first, 1);
    Campaign campaign{.lakes = 1, .sighting = {}};
    if (options.from) {
        confirm(plain, *options.from, options.after, options, result);
    } else if (trial.verdict != Verdict::AC) {
        campaign.sighting = {first, trial};
    } else {
        campaign = run_campaign(fuzzer, options);
        if (!campaign.sighting) result.unreached = lines_not_reached(fuzzer);
    }
    if (const std::optional<Sighting>& seen = campaign.sighting) {
        confirm(plain, seen->lake, seen->earlier, options, result);
        if (!result.search.failure) keep_unconfirmed(*seen, options, result);
    }
    result.restarts = campaign.restarts;
    result.search.lakes = campaign.lakes;
    result.search.seconds = watch.seconds();
    return result;
}

}  // namespace swanlake
