#pragma once

#include <memory>
#include <optional>
#include <string>

#include "harness/base/files.hpp"
#include "harness/process/runner.hpp"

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

    [[nodiscard]] const std::string& name() const { return spec.text; }

    // Each run has a fresh folder, with links to the files that were built.
    [[nodiscard]] Execution run(const Runner& runner, std::string_view input, double seconds) const;
};

}  // namespace swanlake
