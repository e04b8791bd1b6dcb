#include "tests/shell.hpp"

#include <sys/wait.h>

#include "base/text.hpp"

namespace swanlake::test {

Result Shell::run(const std::string& command) const {
    const fs::path& root = scratch_.path();
    fs::create_directories(root / "tmp");
    write_file(root / "command", command);
    const std::string script = formatted(
        "cd {0}/work && TMPDIR={0}/tmp PATH={1}:\"$PATH\" bash -o pipefail {0}/command </dev/null "
        ">{0}/out 2>{0}/err",
        shell_word(root.string()), shell_word(fs::path(SWANLAKE_BINARY).parent_path().string()));
    const int status = std::system(script.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(root / "out"),
            read_file(root / "err")};
}

std::string Shell::output(const std::string& command, int status) const {
    const Result result = run(command);
    EXPECT_EQ(result.status, status) << command << '\n' << result.out << result.err;
    return result.out;
}

}  // namespace swanlake::test
