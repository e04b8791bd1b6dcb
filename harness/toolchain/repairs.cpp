#include <algorithm>
#include <array>

#include "cases/case.hpp"
#include "harness/toolchain/compile.hpp"

namespace swanlake {
namespace {

constexpr std::array windows_headers{"stdafx.h", "pch.h", "tchar.h", "conio.h", "windows.h"};

// What follows `lead` in the words, up to one of the `ends`.
std::string text_after(const std::string& words, std::string_view lead, const char* ends) {
    const std::size_t at = words.find(lead);
    if (at == std::string::npos) return "";
    const std::string rest = words.substr(at + lead.size());
    return rest.substr(0, rest.find_first_of(ends));
}

// Only what is asked for by name, since a classmate's queue.py must not hide the library's.
void add_neighbours(const Compilation& job, const std::string& words, Repairs& repairs) {
    for (const char* lead :
         {"No module named '", "Cannot find module '", "file not found for module `",
          "symbol:   class ", "symbol:   variable "}) {
        const fs::path wanted = text_after(words, lead, "'`\n");
        std::error_code unreadable;
        for (const fs::path& part : wanted) {
            for (const fs::path& entry : fs::directory_iterator(job.home(), unreadable)) {
                const bool named = entry.filename() == part || entry.stem() == part;
                if (named && entry.filename() != fs::path(job.spec.text).filename() &&
                    entry.filename() != "package.json")
                    repairs.push_back({RepairKind::neighbour, entry.filename()});
            }
        }
    }
}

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
                   const std::string& source, SampleRun& result) {
    // A runtime looks for files too. The program's own come last, and it tends to name them.
    Repairs inputs;
    Repairs unnamed;
    for (const auto& [spelled, writes, missing] : accesses) {
        const fs::path path = (folder.path() / spelled).lexically_normal();
        const fs::path relative = path.lexically_relative(folder.path());
        if (belongs_to_the_system(path) || path.filename().string().starts_with('.')) continue;
        if (!path.string().starts_with(folder.top().string() + '/')) {
            const std::string parent = fs::path(spelled).parent_path();
            result.writes_elsewhere |= writes && !missing;
            if (parent.size() > 1 && contains_any(source, {parent}) &&
                contains_any(source, {path.stem().string()}))
                result.suggestions.push_back({RepairKind::absolute_folder, parent});
        } else if (writes) {
            result.writes_elsewhere |= relative.string().starts_with("..") && !missing;
            if (missing && relative.has_parent_path())
                result.suggestions.push_back({RepairKind::missing_folder, relative.parent_path()});
        } else if (missing && !result.headway.reads_the_lake) {
            const std::string name = relative.filename();
            Repairs& list = contains_any(source, {name}) || contains_any(result.errors, {name})
                                ? inputs
                                : unnamed;
            list.push_back({RepairKind::input_file, relative});
        }
    }
    inputs.insert(inputs.begin(), unnamed.begin(), unnamed.end());
    std::ranges::reverse(inputs);
    constexpr std::size_t most_inputs = 8;
    inputs.resize(std::min(inputs.size(), most_inputs));
    result.suggestions.insert(result.suggestions.end(), inputs.begin(), inputs.end());
}

// A file that holds the right number is the answer. One with another number is, if nothing was
// printed.
void suggest_outputs(const RunFolder& folder, const Strings& answer, bool silent,
                     SampleRun& result) {
    constexpr std::size_t most_bytes = 4096;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
             folder.top(), fs::directory_options::skip_permission_denied)) {
        // What was built has a second link.
        if (entry.is_symlink() || !entry.is_regular_file() || entry.hard_link_count() > 1 ||
            entry.file_size() > most_bytes)
            continue;
        const std::string text = read_file(entry);
        if (silent ? !is_one_number(text) : split_words(text) != answer) continue;
        result.suggestions.insert(
            split_words(text) == answer ? result.suggestions.begin() : result.suggestions.end(),
            {RepairKind::output_file, entry.path().lexically_relative(folder.path())});
    }
}

}  // namespace

Repairs repairs_for(const Compilation& job, const std::string& words) {
    Repairs repairs;
    const auto add_if = [&](bool shown, RepairKind kind, const std::string& subject = "") {
        if (shown) repairs.push_back({kind, subject});
    };
    const std::string text = as_utf8(*job.spec.source);
    add_if(replace_all(*job.spec.source, "\r\n", "\n") != replace_all(text, "\r\n", "\n"),
           RepairKind::encoding);
    add_if(contains_any(text, {"\u00A0", "\u200B"}), RepairKind::odd_spaces);
    const std::string public_class =
        text_after(words, "should be declared in a file named ", "./\n");
    add_if(!public_class.empty(), RepairKind::public_class, public_class);
    add_if(job.language.name == "javascript" &&
               contains_any(words, {"outside a module", "Unexpected token 'export'"}),
           RepairKind::module_syntax);
    add_neighbours(job, words, repairs);
    if (!job.is_c_family()) return repairs;

    const std::string header = text_after(words, "fatal error: ", ":");
    add_if(std::ranges::count(windows_headers, lower_case(header)) > 0, RepairKind::windows_header,
           header);
    add_if(!header.empty(), RepairKind::own_headers);
    add_if(contains_any(words, {"scanf_s", "printf_s", "freopen_s"}), RepairKind::secure_functions);
    add_if(contains_any(words,
                        {"y0' redeclared", "y1' redeclared", "j0' redeclared", "j1' redeclared"}),
           RepairKind::bessel_names);
    if (job.language.name == "c") return repairs;

    const bool clashes = contains_any(words, {"is ambiguous", "redeclared as", "conflicts with"});
    add_if(clashes, RepairKind::older_standard, "17");
    add_if(clashes, RepairKind::older_standard, "14");
    add_if(contains_any(words, {"did you forget to", "was not declared in this scope",
                                "is not a member of 'std'"}),
           RepairKind::missing_headers);
    add_if(clashes, RepairKind::older_standard, "98");
    return repairs;
}

bool is_guess(const Repair& repair) {
    return repair.kind == RepairKind::older_standard || repair.kind == RepairKind::missing_headers;
}

SampleRun run_on_sample(const Program& program) {
    const std::string input = to_text(corpus_case("samples/1").lake);
    const Strings answer{std::to_string(corpus_case("samples/1").answer.value())};
    // Not the user's limits: those may be too tight to learn anything, or too wide to wait for.
    const Limits limits{std::clamp(program.limits.seconds, 1.0, 5.0),
                        std::max(program.limits.memory_mb, Limits{}.memory_mb),
                        program.limits.stack_mb};
    const Scratch aside;
    const RunFolder folder(program, true);
    const Runner runner;
    Execution run = runner.run(traced(folder.command(), aside.path() / "log"), input, limits);
    folder.collect_output(run);

    SampleRun result{{.compiles = true,
                      .reads_the_lake = runner.input_was_read(),
                      .ends_well = run.wait_status == 0,
                      .gives_a_number = is_one_number(run.out.text()),
                      .is_right = split_words(run.out.text()) == answer},
                     std::string(run.err.text())};
    if (!result.headway.gives_a_number && !has(program.repairs, RepairKind::output_file))
        suggest_outputs(folder, answer, run.out.text().empty(), result);
    const std::string source = program.spec.source.value_or("");
    const auto accesses = read_trace(aside.path() / "log");
    suggest_paths(accesses ? *accesses : names_spelled_out(source), folder, source, result);
    return result;
}

}  // namespace swanlake
