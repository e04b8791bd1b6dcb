#include <fstream>

#include "cases/case.hpp"
#include "harness/toolchain/compile.hpp"

namespace swanlake {
namespace {

bool is_one_number(std::string_view text) {
    const Strings words = split_words(text);
    return words.size() == 1 && words[0].find_first_not_of("-0123456789") == std::string::npos;
}

// In a line of strace, which spells each byte as \xNN.
std::string path_in(const std::string& call) {
    const std::string rest = after(call, "\"");
    std::string path;
    for (std::size_t at = 0; at + 4 < rest.size() && rest[at] == '\\'; at += 4)
        path += static_cast<char>(std::strtol(rest.substr(at + 2, 2).c_str(), nullptr, 16));
    return path;
}

// Runs it again under strace, which shows the files that it asks for in any language.
void suggest_files(const Program& program, const Case& sample, const Limits& limits,
                   const Execution& first_run, SampleRun& result) {
    static const Toolchain strace = located("command -v strace", {});
    if (strace.files.empty())
        return note(program.name() +
                    " fails on the sample; install strace to learn if it lacks a file");
    const RunFolder folder(program, true);
    const fs::path log = folder.top() / ".trace";
    Command command = folder.command();
    command.arguments.insert(command.arguments.begin(), {strace.files[0], "-fxx", "-etrace=%file",
                                                         "-estatus=!unfinished", "-o", log});
    strace.lend_to(command);
    static_cast<void>(Runner().run(command, to_text(sample.lake), limits));

    constexpr int most_calls = 100'000;
    // To try each guess on a program that hangs would take a whole limit.
    const std::size_t most_inputs = first_run.stopped == launch::Stopped::no ? 8 : 0;
    const std::string source = program.spec.source.value_or("");
    // A runtime looks for files too. The program's own come last, and it tends to name them.
    Repairs named;
    Repairs unnamed;
    std::ifstream calls(log);
    std::string call;
    for (int count = 0; count < most_calls && std::getline(calls, call); ++count) {
        const fs::path path = (folder.path() / path_in(call)).lexically_normal();
        const std::string name = path.filename();
        const fs::path relative = path.lexically_relative(folder.path());
        const bool is_missing = contains_any(call, {"= -1 "});
        const bool is_the_runtimes =
            contains_any(path.extension().string(), {".pyc", ".json", ".class", ".node", ".so"});
        if (name.starts_with('.') || name.empty() || is_the_runtimes) continue;
        if (!path.string().starts_with(folder.top().string() + '/')) {
            if (is_missing && path.has_extension() && contains_any(source, {path_in(call)}))
                result.beyond_repair = {repair_by(Remedy::none, path_in(call))};
        } else if (!contains_any(call, {"O_CREAT"})) {
            if (is_missing && !result.headway.reads_the_lake)
                (contains_any(source + result.errors, {name}) ? named : unnamed)
                    .push_back(repair_by(Remedy::input_file, relative));
        } else if (is_missing && relative.has_parent_path()) {
            named.push_back(repair_by(Remedy::folder, relative.parent_path()));
        } else if (!result.headway.gives_a_number) {
            // A file that holds the right number is the answer. Another is, if nothing was printed.
            Execution written;
            read_output(path, written);
            if (split_words(written.out.text()) == Strings{std::to_string(*sample.answer)}) {
                named.push_back(repair_by(Remedy::output_file, relative));
            } else if (first_run.out.text().empty() && is_one_number(written.out.text())) {
                unnamed.push_back(repair_by(Remedy::output_file, relative));
            }
        }
    }
    result.suggestions.assign(named.rbegin(), named.rend());
    std::copy_n(unnamed.rbegin(), std::min(unnamed.size(), most_inputs),
                std::back_inserter(result.suggestions));
}

}  // namespace

SampleRun run_on_sample(const Program& program) {
    const Case& sample = corpus_case("samples/1");
    // Not the user's limits: those may be too tight to learn anything, or too wide to wait for.
    Limits limits{std::clamp(program.limits.seconds, 1.0, 4.0),
                  std::max(program.limits.memory_mb, Limits{}.memory_mb), program.limits.stack_mb};
    const RunFolder folder(program);
    const Runner runner;
    Execution run = runner.run(folder.command(), to_text(sample.lake), limits);
    folder.collect_output(run);
    SampleRun result{
        {.compiles = true,
         .reads_the_lake = runner.input_was_read(),
         .ends_well = run.wait_status == 0,
         .gives_a_number = is_one_number(run.out.text()),
         .is_right = split_words(run.out.text()) == Strings{std::to_string(*sample.answer)}},
        std::string(run.err.text())};
    // One that has read the lake and runs on is only slow. Any other that runs on has soon asked
    // for all its files.
    const bool runs_on = run.stopped != launch::Stopped::no;
    if (runs_on) limits.seconds = 1;
    if (!result.headway.works() && !(runs_on && result.headway.reads_the_lake))
        suggest_files(program, sample, limits, run, result);
    return result;
}

}  // namespace swanlake
