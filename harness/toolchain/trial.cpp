#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cases/case.hpp"
#include "harness/process/runner.hpp"
#include "harness/toolchain/compile.hpp"

namespace swanlake {
namespace {

bool is_one_number(std::string_view text) {
    const Strings words = split_words(text);
    return words.size() == 1 && words[0].find_first_not_of("-0123456789") == std::string::npos;
}

// Where ptrace is barred: whatever stands between quotes and looks like a file's name.
std::vector<FileAccess> names_spelled_out(std::string_view source) {
    std::vector<FileAccess> names;
    while (!source.empty()) {
        const std::string_view piece = source.substr(0, source.find_first_of("\"'`"));
        source.remove_prefix(std::min(source.size(), piece.size() + 1));
        const std::string name = replace_all(piece, "\\\\", "\\");
        const std::string extension = fs::path(name).extension();
        if (extension.size() < 2 || extension.size() > 4 ||
            name.find_first_of("\n;(){}=") != std::string::npos)
            continue;
        if (name[0] == '/')
            names.push_back({name.substr(1), false, true});  // perhaps joined to a folder
        names.push_back({name, false, true});
        names.push_back({name, true, true});
    }
    std::ranges::reverse(names);
    return names;
}

bool belongs_to_the_system(const fs::path& path) {
    return std::ranges::any_of(std::array{"/dev/", "/proc/", "/sys/", "/usr/", "/etc/", "/lib"},
                               [&](const char* top) { return path.string().starts_with(top); });
}

// Repairs for the files that it asked for and did not get, or that lie outside its folder.
void suggest_paths(const std::vector<FileAccess>& accesses, const RunFolder& folder,
                   const std::string& source, Trial& trial) {
    // A runtime looks for files too. The program's own come last, and it tends to name them.
    Repairs inputs;
    Repairs unnamed;
    for (const auto& [spelled, writes, missing] : accesses) {
        const fs::path path = (folder.path() / spelled).lexically_normal();
        const fs::path relative = path.lexically_relative(folder.path());
        if (belongs_to_the_system(path) || path.filename().string().starts_with('.')) continue;
        if (!path.string().starts_with(folder.top().string() + '/')) {
            const std::string parent = fs::path(spelled).parent_path();
            trial.writes_elsewhere |= writes && !missing;
            if (parent.size() > 1 && contains_any(source, {parent}) &&
                contains_any(source, {path.stem().string()}))
                trial.suggestions.push_back({Habit::absolute_folder, parent});
        } else if (writes) {
            trial.writes_elsewhere |= relative.string().starts_with("..") && !missing;
            if (missing && relative.has_parent_path())
                trial.suggestions.push_back({Habit::missing_folder, relative.parent_path()});
        } else if (missing && !trial.reach.reads_the_lake) {
            const std::string name = relative.filename();
            Repairs& list = contains_any(source, {name}) || contains_any(trial.errors, {name})
                                ? inputs
                                : unnamed;
            list.push_back({Habit::input_file, relative});
        }
    }
    inputs.insert(inputs.begin(), unnamed.begin(), unnamed.end());
    std::ranges::reverse(inputs);
    constexpr std::size_t most_inputs = 8;
    inputs.resize(std::min(inputs.size(), most_inputs));
    trial.suggestions.insert(trial.suggestions.end(), inputs.begin(), inputs.end());
}

// A file that holds the right number is the answer. One with another number is, if nothing was
// printed.
void suggest_outputs(const RunFolder& folder, const Strings& answer, bool silent, Trial& trial) {
    constexpr std::size_t most_bytes = 4096;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
             folder.top(), fs::directory_options::skip_permission_denied)) {
        // What was built has a second link.
        if (entry.is_symlink() || !entry.is_regular_file() || entry.hard_link_count() > 1 ||
            entry.file_size() > most_bytes)
            continue;
        const std::string text = read_file(entry);
        if (silent ? !is_one_number(text) : split_words(text) != answer) continue;
        trial.suggestions.insert(
            split_words(text) == answer ? trial.suggestions.begin() : trial.suggestions.end(),
            {Habit::output_file, entry.path().lexically_relative(folder.path())});
    }
}

}  // namespace

Trial try_on_sample(const Program& program) {
    const std::string sample = to_text(corpus_case("samples/1").lake);
    const Strings answer{std::to_string(corpus_case("samples/1").answer.value())};
    // Not the user's limits: those may be too tight to learn anything, or too wide to wait for.
    const Limits limits{std::clamp(program.limits.seconds, 1.0, 5.0),
                        std::max(program.limits.memory_mb, Limits{}.memory_mb),
                        program.limits.stack_mb};
    const Scratch aside;
    const RunFolder folder(program, true);
    const Runner runner;
    Execution run = runner.run(traced(folder.command(), aside.path() / "log"), sample, limits);
    folder.collect_output(run);

    Trial trial{{.compiles = true,
                 .reads_the_lake = runner.input_was_read(),
                 .ends_well = run.wait_status == 0,
                 .gives_a_number = is_one_number(run.out.text()),
                 .is_right = split_words(run.out.text()) == answer},
                std::string(run.err.text())};
    if (!trial.reach.gives_a_number && !has(program.repairs, Habit::output_file))
        suggest_outputs(folder, answer, run.out.text().empty(), trial);
    const std::string source = program.spec.source.value_or("");
    const auto accesses = read_trace(aside.path() / "log");
    suggest_paths(accesses ? *accesses : names_spelled_out(source), folder, source, trial);
    return trial;
}

}  // namespace swanlake
