#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/console.hpp"
#include "base/files.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "harness/process/runner.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

// How one judge builds; Baekjoon, unless changed.
struct Dialect {
    std::string_view macros = "ONLINE_JUDGE BOJ";
    std::string_view cpp_standard = "gnu++20";
    enum class Extra : std::uint8_t { none, double_time_for_the_jvm, by_language };
    Extra extra = Extra::by_language;  // time and memory
};

// That of a package's format.
[[nodiscard]] Dialect dialect_of(std::string_view format);

// limit * times + plus, as Baekjoon allows.
struct Allowance {
    int times = 1;
    int plus = 0;
};

// Commands are split at spaces. A word in braces is a blank that compile.cpp fills in, and {1} and
// {2} are the first files of the Toolchain.
struct Language {
    std::string_view name;
    std::string_view extensions;  // the first language with a file's extension is taken
    std::string_view source;      // the name of the copy that is compiled
    std::string_view idle = {};   // a program that does nothing, which any working compiler takes
    std::string_view tools;       // that must be on the PATH
    // A script that is given those, and prints where they and their parts really are. So it sees
    // through the shims of version managers, which are slow and need the user's environment.
    std::string_view locate;
    std::string_view compile;
    std::string_view run;
    std::string_view environment = {};  // for both commands
    Allowance time = {};
    Allowance memory = {};
    std::string_view server = {};  // in servers/, if it can run warm
    std::string_view warm = {};    // the command that starts the server

    [[nodiscard]] Limits allow(Limits limits, const Dialect& dialect = {}) const;
};

[[nodiscard]] std::span<const Language> all_languages();

[[nodiscard]] bool takes_extension(std::string_view language, const std::filesystem::path& file);

// Null if the extension is that of no language.
[[nodiscard]] const Language* language_by_extension(const std::filesystem::path& file);

struct Toolchain {
    Strings files;

    // Lets the command read their installations, and find them on its PATH.
    void lend_to(Command& command) const;
};

// Runs a script like Language::locate, with the user's own rights.
[[nodiscard]] Toolchain located(std::string_view script, const Strings& tools);

enum class Remedy : std::uint8_t {
    none,
    // In the build.
    rewrite,
    file_name,
    main_class,
    own_file,
    companions,
    header,
    prelude,
    flag,
    // In the folder where it runs.
    input_file,
    output_file,
    folder,
};

// Something that keeps a program from working on judges: a row of the table in repairs.cpp. In its
// texts, "{}" stands for the subject, which is what the symptom's group matched.
struct Habit {
    Remedy remedy;
    std::string_view languages = {};  // all if empty
    const char* symptom = nullptr;    // in a line from the compiler or the runtime
    std::string_view text = {};       // for the remedy
    std::string_view advice = {};
    bool is_tolerated = false;  // by some real judge, so that its remedy changes no verdict
    bool is_guess = false;      // so that the errors after its remedy may mislead
    bool is_a_clash = false;    // of names, so that its remedy replaces an older standard
    std::string (*rewrite)(const std::string&) = nullptr;
};

struct Repair {
    const Habit* habit;
    std::string subject = {};

    [[nodiscard]] Remedy remedy() const { return habit->remedy; }
    [[nodiscard]] bool is_tolerated() const { return habit->is_tolerated; }
    friend auto operator<=>(const Repair&, const Repair&) = default;
};

using Repairs = std::vector<Repair>;

// What to change for a judge, in a sentence for each habit.
[[nodiscard]] Strings advice(const Repairs& repairs);

// A PROGRAM as the user gave it.
struct ProgramSpec {
    std::string text;  // a path, or a shell command
    bool is_command = false;
    std::string language = {};  // overrides the extension
    Limits limits = {};
    std::optional<std::string> source = {};  // stands in for the file's bytes
    bool stands_alone = false;               // so no header or module beside it is its own
    Dialect dialect = {};
    Files companions = {};      // the rest of a hand-in, by their paths from the source
    std::string obstacle = {};  // why it cannot even be tried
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
    std::string copy = {};  // the name under which its source was built, which traces give

    [[nodiscard]] const std::string& name() const { return spec.text; }
    [[nodiscard]] bool is_confined() const { return !spec.is_command && are_programs_confined(); }

    // In a RunFolder of its own.
    [[nodiscard]] Execution run(const Runner& runner, std::string_view input, double seconds) const;
};

// Puts a file's text in place of a run's standard output.
void read_output(const fs::path& path, Execution& execution);
void read_output(int file, Execution& execution);

// A fresh folder for one run, with links to what was built and to the files that repairs provide.
// It is also the run's TMPDIR. A shell command stays in the user's folder, where its paths lead.
class RunFolder {
public:
    // A `deep` one has folders of its own above it, for paths that start with "..".
    explicit RunFolder(const Program& program, bool deep = false);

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

// For a compiler, and what else takes part in a build.
inline constexpr Limits build_limits{.seconds = 120, .memory_mb = 4096, .stack_mb = 64};
inline constexpr int build_room = 16;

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

// The source as it stands, with only what some judge tolerates, or its compile error.
struct Build : Compiled {
    ProgramSpec spec;
    std::string obstacle = {};  // why it could not even be tried, such as a missing compiler
    Repairs needed = {};        // all that is worth telling its author
    std::optional<Program> repaired = {};  // if it gets further with what no judge tolerates

    // What no judge tolerates, in words; empty if nothing.
    [[nodiscard]] std::string what_to_change() const;
};

// The untouched bytes are built and tried on a sample first. Only a failure leads to repairs, and
// only those without which it gets less far are kept.
[[nodiscard]] Build build(const ProgramSpec& spec);

// `swanlake solve` with one solver. It is confined like any program, so that a race is fair.
[[nodiscard]] Program solver_program(const fs::path& swanlake, const std::string& name,
                                     const Limits& limits);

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

    // The time that it reports is by the clock. Nothing if the server has failed. After that, or
    // after a run that was stopped, this runner is of no more use.
    [[nodiscard]] std::optional<Execution> run(std::string_view input, double seconds);

private:
    // What the server replies, or 0 if it ends. Nothing if the time runs out first.
    [[nodiscard]] std::optional<char> reply_within(double seconds) const;
    void remove_what_the_run_left() const;

    RunFolder folder_;
    std::vector<fs::path> own_files_;  // sorted
    Runner runner_;
    int requests_ = -1;
    int replies_ = -1;
    int output_ = -1;  // held open, since the program could put another file under its name
    bool is_ready_ = false;
};

// Its name and its limits.
[[nodiscard]] Document headline(const Program& program);

// Why there is no program: in full, and in a line.
[[nodiscard]] std::string failure(const Build& built);
[[nodiscard]] std::string first_error(const Build& built);

// The limits, with those of each language that gets more, and then unconfined().
[[nodiscard]] Document conditions(const Limits& limits, const std::vector<ProgramSpec>& specs);

// A line that says so, if they are not confined.
[[nodiscard]] Document unconfined(const std::vector<ProgramSpec>& specs);

// Builds what the user named, and prints the advice as notes.
[[nodiscard]] std::vector<Build> given_builds(const std::vector<ProgramSpec>& specs, int jobs);
[[nodiscard]] Program required_program(const Build& built);

// Those that could be built. The others' errors are printed.
[[nodiscard]] std::vector<Program> given_programs(const std::vector<ProgramSpec>& specs, int jobs);

}  // namespace swanlake
