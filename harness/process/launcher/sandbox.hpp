#pragma once

#include <string>
#include <vector>

#include "harness/process/protocol.hpp"

// Landlock decides which files a program reaches, and seccomp which system calls it has. A filter
// costs a third of a small run to install, so the launcher installs it once, on itself.
namespace swanlake::launch {

// Each path stands for all that is below it.
struct Paths {
    std::vector<std::string> readable;
    std::vector<std::string> hidden;  // though below a readable folder
    std::vector<std::string> writable;
};

class Sandbox {
public:
    // In the launcher, before each confined run. Returns false, with errno, if it cannot be done.
    [[nodiscard]] bool prepare(int landlock_abi, const Paths& paths);

    // In the child. The filter keeps a program from leaving the session, so one signal ends all.
    void start_session() const;
    [[nodiscard]] bool enter() const;

private:
    [[nodiscard]] bool filter_system_calls();
    void grant(const std::string& path, std::uint64_t rights) const;
    void grant_all_but_hidden(const std::string& path);

    int abi_ = 0;
    std::uint64_t key_ = 0;  // an extra argument, with which the filter allows setsid
    int ruleset_ = -1;
    Paths paths_;
    int reuses_left_ = 0;
};

}  // namespace swanlake::launch
