#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/process/runner.hpp"

// Sees which files a command asks for, in whatever language it is written. The tracer is a copy of
// this executable that stands between the launcher and the command, and follows it with ptrace.
namespace swanlake {

struct FileAccess {
    std::string path;  // as the program spelled it
    bool writes = false;
    bool missing = false;
};

// The same command, with a log of its accesses.
[[nodiscard]] Command traced(Command command, const std::string& log);

// Nothing if this system bars ptrace; the command has then run as usual.
[[nodiscard]] std::optional<std::vector<FileAccess>> read_trace(const std::string& log);

// In a tracer it never returns.
void serve_if_tracer(int argc, char** argv);

}  // namespace swanlake
