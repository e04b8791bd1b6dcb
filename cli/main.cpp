#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "cli/commands.hpp"
#include "lake/formatted.hpp"

namespace swanlake {
namespace {

std::span<char*> command_line;

std::filesystem::path tools_beside(const std::filesystem::path& folder) {
    // scripts/run names itself here, and so builds the tools only when they are needed.
    if (const char* named = std::getenv("SWANLAKE_TOOLS")) return named;
    const bool is_in_a_build = exists(folder / "libexec/swanlake");
    return (is_in_a_build ? folder : folder.parent_path()) / "libexec/swanlake/swanlake-tools";
}

}  // namespace

// The tools get our version and our path, and then the user's arguments.
const Tools& tools() {
    std::string self = std::filesystem::read_symlink("/proc/self/exe");
    std::string path = tools_beside(std::filesystem::path(self).parent_path());
    std::string own_version(version());
    std::vector<char*> arguments{path.data(), own_version.data(), self.data()};
    arguments.insert(arguments.end(), command_line.begin() + 1, command_line.end());
    arguments.push_back(nullptr);
    execv(path.c_str(), arguments.data());
    throw Error(formatted(
        "this command needs {}: {}. Install all of swanlake {}, or unpack its whole tarball, since "
        "a copy of this one file is not enough. In a checkout, run scripts/build",
        path, std::strerror(errno), version()));
}

}  // namespace swanlake

int main(int argc, char** argv) {
    swanlake::command_line = {argv, argv + argc};
    return swanlake::run_command_line(swanlake::command_line);
}
