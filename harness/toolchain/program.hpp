#pragma once

#include <memory>
#include <string>

#include "harness/base/files.hpp"
#include "harness/base/parallel.hpp"
#include "harness/process/runner.hpp"

namespace swanlake {

// A PROGRAM as the user gave it.
struct ProgramSpec {
    std::string text;  // a path, or a shell command
    bool is_command = false;
    std::string language = {};  // overrides the extension
};

// Ready to run.
struct Program {
    std::string name;
    std::string language;  // empty for an executable or a command
    Command command;
    Limits limits;  // with the language's allowance
    std::shared_ptr<Scratch> files = {};
};

// Compiles a source once, in a scratch folder. A compile error is an Error with the compiler's
// words.
[[nodiscard]] Program prepare(const ProgramSpec& spec, const Limits& limits,
                              const Listener& listener = {});

}  // namespace swanlake
