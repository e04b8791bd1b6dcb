#pragma once

#include "base/files.hpp"
#include "base/json.hpp"
#include "harness/process/confinement.hpp"
#include "props/support.hpp"

namespace swanlake::test {

struct Result {
    int status;
    std::string out;
    std::string err;

    [[nodiscard]] Json json() const { return Json::parse(out); }
};

// An empty folder in which shell commands run, with the swanlake under test on the PATH.
class Shell : public testing::Test {
protected:
    Shell() { fs::create_directory(path("")); }

    [[nodiscard]] Result run(const std::string& command) const;
    // Its standard output; any other exit status fails the test.
    std::string output(const std::string& command, int status = 0) const;
    void write(const std::string& name, std::string_view bytes) const {
        write_file(path(name), bytes);
    }
    [[nodiscard]] std::string read(const std::string& name) const { return read_file(path(name)); }
    [[nodiscard]] fs::path path(const std::string& name) const {
        return scratch_.path() / "work" / name;
    }
    // Whether the commands left nothing in their temporary folder.
    [[nodiscard]] bool left_no_scratch() const { return fs::is_empty(scratch_.path() / "tmp"); }
    [[nodiscard]] bool lacks(const std::string& tool) const {
        return run("command -v " + tool).status != 0;
    }
    // What `judge` needs to take a folder on this kernel.
    [[nodiscard]] static std::string sandbox_flag() {
        return landlock_abi() > 0 ? "" : " --no-sandbox";
    }

private:
    Scratch scratch_;
};

}  // namespace swanlake::test
