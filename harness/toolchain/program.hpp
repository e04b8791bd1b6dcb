#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/base/files.hpp"
#include "harness/process/runner.hpp"
#include "harness/toolchain/repair.hpp"

namespace swanlake {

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
    std::vector<std::string> warm_command = {};  // see warm.hpp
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

}  // namespace swanlake
