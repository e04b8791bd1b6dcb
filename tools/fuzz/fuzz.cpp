#include "tools/fuzz/fuzz.hpp"

#include <unistd.h>

#include "cases/loader.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

Program with_argument(Program program, std::string_view argument) {
    if (!argument.empty()) program.command.arguments.emplace_back(argument);
    if (argument.starts_with('/')) program.command.readable.emplace_back(argument);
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
void confirm(const Judge& plain, const Case& lake, const std::optional<Lake>& earlier,
             const FuzzOptions& options, FuzzResult& result) {
    const Scratch scratch;
    std::vector<std::pair<std::string_view, std::string>> ways{
        {"alone", ""}, {"second_time", std::string(fuzz::twice_flag)}};
    if (earlier) {
        ways.emplace_back("after_another", scratch.path() / "earlier");
        write_file(ways.back().second, to_text(*earlier));
    }
    SearchOptions shrinking = options;
    shrinking.from = lake;
    for (const auto& [recurs, argument] : ways) {
        const Program program = with_argument(plain.program(), argument);
        result.search = argument.empty() ? search(plain, shrinking)
                                         : search(Judge(program, options.jobs), shrinking);
        if (result.search.not_counted) return;
        if (!result.search.failure) continue;
        auto& [found, outcome] = static_cast<Failure&>(*result.search.failure);
        const fs::path& file = result.search.failure->file;
        if (outcome.verdict == Verdict::RE) {
            const Outcome named = Judge(with_symbols(program), 1).run(found.lake, outcome.expected);
            if (named.verdict == Verdict::RE) outcome.errors = named.errors;
        }
        // Shrinking may have led to a lake that needs no first call.
        if (argument.empty() || plain.run(found.lake, outcome.expected).verdict != Verdict::AC)
            return;
        result.recurs = recurs;
        if (argument != fuzz::twice_flag && !file.empty())
            result.earlier_file = save_case(options.folder, "before-" + file.stem().string(),
                                            *earlier, answer_of(*earlier));
        result.why_not_alone = formatted(
            "{} It keeps state between calls: reset its globals and statics at the start of "
            "solve_own.",
            argument == fuzz::twice_flag
                ? "The first call in a process gets this lake right, and a second call fails."
                : formatted(
                      "A fresh process gets this lake right, but not after solving {}.",
                      result.earlier_file.empty() ? "another" : result.earlier_file.string()));
        return;
    }
}

void keep_unconfirmed(const Failure& seen, const FuzzOptions& options, FuzzResult& result) {
    result.recurs = "never";
    result.why_not_alone =
        "This happened once, and a replay will not show it: a fresh process gets this lake right, "
        "also on a second call. Look for state that builds up over many calls, for uninitialised "
        "memory and for randomness.";
    result.search = {};
    result.search.failure = Counterexample{seen, seen.found};
    save_failures(options.folder, result.search);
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

// A large lake takes the sanitizers longer than the limit.
Judge judge_for(const Lake& lake, Program fuzzer, int jobs) {
    constexpr double seconds_a_cell = 1e-5;
    if (lake.size().cells() > static_cast<int>(fuzz::most_lake_bytes))
        fuzzer.limits.seconds += lake.size().cells() * seconds_a_cell;
    return {std::move(fuzzer), jobs};
}

// Each lake that the fuzzing processes may leave out gets a process of its own. Returns their
// number.
std::uint64_t try_the_corpus(const Program& fuzzer, const FuzzOptions& options,
                             FuzzResult& result) {
    std::uint64_t tried = 0;
    Strings others;
    for (const auto& [name, path] : options.corpus ? walk(*options.corpus) : Tree()) {
        if (!holds_a_lake(path)) {
            if (!name.ends_with(".out") && !name.ends_with(".ans")) others.push_back(name);
            continue;
        }
        const Lake lake = given_lake(path);
        const Day answer = answer_of(lake);
        if (fs::file_size(path) <= fuzz::most_lake_bytes &&
            Rules{judge_side_limit}.admits(lake.size()) && answer > 0 && !options.count)
            continue;
        if (result.search.failure) continue;
        ++tried;
        const Judge judge = judge_for(lake, fuzzer, options.jobs);
        if (judge.run(lake, answer).verdict == Verdict::AC) continue;
        confirm(judge, {path, lake}, {}, options, result);
        if (!result.search.failure) note_doubts(std::exchange(result.search, {}), fuzzer);
    }
    if (!others.empty()) note(formatted("{}: no lake is in {}", *options.corpus, left_out(others)));
    return tried;
}

}  // namespace

FuzzResult fuzz_solver(const FuzzBuild& built, const FuzzOptions& options) {
    const Program& fuzzer = built.program;
    require_usable_folders(options);
    const Stopwatch watch;
    const Judge plain(fuzzer, options.jobs);
    FuzzResult result;
    // This run shows a hang before main, which a fuzzing process would not notice. It also tells
    // the Judge how long a run takes.
    const Lake first = parse_lake("1 3\nLXL\n");
    const Outcome first_run = plain.run(first, 1);
    FuzzerRun run{.lakes = 1, .failure = {}};
    std::uint64_t given_lakes = 0;
    if (options.from) {
        confirm(judge_for(options.from->lake, fuzzer, options.jobs), *options.from, options.after,
                options, result);
    } else if (first_run.verdict != Verdict::AC) {
        run.failure = FuzzerFailure{{{"a fuzzed lake", first, 1}, first_run}};
    } else if (given_lakes = try_the_corpus(fuzzer, options, result); !result.search.failure) {
        const Scratch scratch;
        run = run_fuzzers(fuzzer, options, scratch.path());
        if (!run.failure) result.unreached = unreached_lines(built, scratch.path());
    }
    if (const std::optional<FuzzerFailure>& seen = run.failure) {
        confirm(plain, seen->found, seen->earlier, options, result);
        if (!result.search.failure) keep_unconfirmed(*seen, options, result);
    }
    result.restarts = run.restarts;
    result.search.lakes = given_lakes + run.lakes;
    result.search.seconds = watch.seconds();
    return result;
}

}  // namespace swanlake
