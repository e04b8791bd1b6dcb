#include "harness/toolchain/program.hpp"

namespace swanlake {

Execution Program::run(const Runner& runner, std::string_view input, double seconds) const {
    const Scratch folder;
    Command own = command;
    own.environment.push_back("TMPDIR=" + folder.path().string());
    if (files) {
        own.folder = folder.path();
        fs::copy(files->path(), folder.path(),
                 fs::copy_options::recursive | fs::copy_options::create_hard_links);
    }
    return runner.run(own, input, {seconds, limits.memory_mb, limits.stack_mb});
}

}  // namespace swanlake
