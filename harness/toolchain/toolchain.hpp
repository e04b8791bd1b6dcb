#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/console.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "harness/process/runner.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

// limit * times + plus, as Baekjoon allows.
struct Allowance {
    int times = 1;
    int plus = 0;
};

// Commands are split at spaces; a word in braces is a blank that compile.cpp fills in. {printed} is
// the first line that `compile` wrote.
struct Language {
    std::string_view name;
    std::string_view extensions;  // the first language with a file's extension is taken
    std::string_view source;      // the name of the copy that is compiled
    std::string_view idle;        // a program that does nothing, which any working compiler takes
    std::string_view compile;
    std::string_view run;
    std::string_view environment = {};  // for both commands
    Allowance time = {};
    Allowance memory = {};
    std::string_view server = {};  // in servers/, if it can run warm
    std::string_view warm = {};    // the command that starts the server
    bool is_cached = true;         // not where `compile` only checks the syntax

    [[nodiscard]] Limits allow(Limits limits) const {
        limits.seconds = limits.seconds * time.times + time.plus;
        limits.memory_mb = limits.memory_mb * memory.times + memory.plus;
        return limits;
    }
};

[[nodiscard]] std::span<const Language> all_languages();

[[nodiscard]] bool takes_extension(std::string_view language, const std::filesystem::path& file);

// Null if the extension is that of no language.
[[nodiscard]] const Language* language_by_extension(const std::filesystem::path& file);

// What keeps a program from working on a judge, and can be made up for here.
enum class RepairKind : std::uint8_t {
    // Made up for by building it in another way.
    encoding,
    odd_spaces,
    windows_header,  // the header
    public_class,    // the class
    main_class,      // the class
    module_syntax,
    own_headers,
    neighbour,  // a file or folder beside the source
    secure_functions,
    bessel_names,
    missing_headers,
    older_standard,   // its year
    absolute_folder,  // the folder
    // Made up for in the folder where it runs.
    input_file,      // the file
    output_file,     // the file
    missing_folder,  // the folder
    users_folder,
};

struct Repair {
    RepairKind kind;
    std::string subject = {};  // as noted above

    [[nodiscard]] bool changes_the_build() const {
        return kind != RepairKind::input_file && kind != RepairKind::output_file &&
               kind != RepairKind::missing_folder && kind != RepairKind::users_folder;
    }
    friend auto operator<=>(const Repair&, const Repair&) = default;
};

using Repairs = std::vector<Repair>;

[[nodiscard]] inline bool has(const Repairs& repairs, RepairKind kind) {
    return std::ranges::find(repairs, kind, &Repair::kind) != repairs.end();
}

// A PROGRAM as the user gave it.
struct ProgramSpec {
    std::string text;  // a path, or a shell command
    bool is_command = false;
    std::string language = {};  // overrides the extension
    Limits limits = {};
    std::optional<std::string> source = {};  // stands in for the file's bytes
};

// Ready to run.
struct Program {
    ProgramSpec spec;
    std::string language;  // empty for an executable or a command
    Command command;
    Limits limits;                              // with the language's allowance
    std::shared_ptr<const Scratch> files = {};  // what was built
    Repairs repairs = {};
    std::vector<std::string> warm_command = {};  // see WarmRunner
    std::string copy = {};    // the name under which its source was built, which traces give
    bool runs_alone = false;  // since it writes to a fixed path, which two runs would share

    [[nodiscard]] const std::string& name() const { return spec.text; }

    [[nodiscard]] bool needs_a_deep_folder() const;

    // In a RunFolder of its own.
    [[nodiscard]] Execution run(const Runner& runner, std::string_view input, double seconds) const;
};

// Puts a file's text in place of a run's standard output.
void read_output(const fs::path& path, Execution& execution);

// A fresh folder for one run, with links to what was built and to the files that repairs provide.
// It is also the run's TMPDIR. A shell command stays in the user's folder, where its paths lead.
class RunFolder {
public:
    // A `deep` one has folders of its own above it, for paths that start with "..".
    RunFolder(const Program& program, bool deep);

    [[nodiscard]] const fs::path& top() const { return scratch_.path(); }
    [[nodiscard]] const fs::path& path() const { return path_; }
    [[nodiscard]] Command command() const;

    // Puts the program's output file, if it has one, in place of its standard output.
    void collect_output(Execution& execution) const;

private:
    const Program& program_;
    Scratch scratch_;
    fs::path path_;
};

// How a build differs from a judge's.
struct Variant {
    Strings flags = {};
    Files files = {};           // put beside the source
    bool is_dynamic = false;    // as the sanitizers need
    bool is_throwaway = false;  // it is not cached, and the compiler's words are not cut
};

struct CompileError {
    std::string words = {};  // the compiler's
    bool lacks_main = false;
    bool stopped = false;   // at the compiler's own limits
    std::string copy = {};  // the name by which the compiler knew the file
};

struct Compiled {
    std::optional<Program> program = {};
    CompileError error = {};
    std::string warnings = {};
};

// As UTF-8 with no mark. If it is in some other encoding, such as CP949, each byte outside ASCII is
// spelled in letters, so that different names stay different.
[[nodiscard]] std::string as_utf8(const std::string& bytes);

// A program with the repairs that it needed, or a compile error.
struct Build : Compiled {
    ProgramSpec spec;
    std::string obstacle = {};  // why it could not even be tried, such as a missing compiler
};

// The untouched bytes are built and tried on a sample first. Only a failure leads to repairs, and
// only those without which it gets less far are kept.
[[nodiscard]] Build build(const ProgramSpec& spec);

// Another source, or the same in another way, with the repairs that a built program needed.
[[nodiscard]] Compiled rebuilt(const Program& program, std::string source, Variant variant = {});

// Small lakes go through a runtime that has already started. One of the servers in servers/ stays
// alive in a run's folder, and runs the program afresh for each byte on .warm/requests. It writes
// '0' to .warm/replies when it is ready, then '0' or '1' (a crash) after each run.
//
// A warm run differs from a real one in small ways, so it finds suspects and never gives a verdict.

// The server for a program's language, built. Null if the program has to run cold.
[[nodiscard]] std::shared_ptr<const Scratch> build_server(const Program& program);

class WarmRunner {
public:
    WarmRunner(const Program& program, const Scratch& server);
    WarmRunner(const WarmRunner&) = delete;
    WarmRunner& operator=(const WarmRunner&) = delete;
    ~WarmRunner();

    // Changes one of the files that the program was built with, for the runs that follow.
    void replace(const std::string& name, std::string_view bytes) const;

    // Its time is by the clock. Nothing if the server has failed. After that, or after a run that
    // was stopped, this runner is of no more use.
    [[nodiscard]] std::optional<Execution> run(std::string_view input, double seconds);

private:
    // What the server replies, or 0 if it ends or the time runs out first.
    [[nodiscard]] char reply_within(double seconds) const;
    void remove_what_the_run_left() const;

    RunFolder folder_;
    std::vector<fs::path> own_files_;  // sorted
    Runner runner_;
    int requests_ = -1;
    int replies_ = -1;
    bool is_ready_ = false;
};

// Its name and its limits.
[[nodiscard]] Document headline(const Program& program);

// Why there is no program: in full, and in a line.
[[nodiscard]] std::string failure(const Build& built);
[[nodiscard]] std::string first_error(const Build& built);

// What to change for a judge.
[[nodiscard]] Strings advice(const Build& built);

// Builds what the user named, and prints the advice as notes.
[[nodiscard]] std::vector<Build> given_builds(const std::vector<ProgramSpec>& specs, int jobs);
[[nodiscard]] Program required_program(const Build& built);

// Those that could be built. The others' errors are printed.
[[nodiscard]] std::vector<Program> given_programs(const std::vector<ProgramSpec>& specs, int jobs);

}  // namespace swanlake
