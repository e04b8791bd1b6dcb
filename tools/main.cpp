#include <fcntl.h>

#include "base/console.hpp"
#include "cli/commands.hpp"
#include "harness/verdicts/verdicts.hpp"
#include "solvers/counted/counted.hpp"

namespace swanlake {

// Each is in command.cpp in the tool's folder.
Status run_audit(Parser& parser);
Status run_compare(Parser& parser);
Status run_fuzz(Parser& parser);
Status run_judge(Parser& parser);
Status run_pack(Parser& parser);
Status run_show(Parser& parser);
Status run_stress(Parser& parser);
std::string list_formats();

namespace {

const char* small_executable = nullptr;

}  // namespace

const Tools& tools() {
    static const Tools all{{{"audit", run_audit},
                            {"compare", run_compare},
                            {"fuzz", run_fuzz},
                            {"judge", run_judge},
                            {"pack", run_pack},
                            {"show", run_show},
                            {"stress", run_stress}},
                           run_counted,
                           [] { return runner_for(solver_program(small_executable, "own", {})); },
                           list_formats,
                           small_executable};
    return all;
}

}  // namespace swanlake

// `swanlake` gives its version and its path, and then the user's arguments.
int main(int argc, char** argv) {
    // A closed stream's number would go to the next file or socket, and our words with it.
    for (const int stream : {0, 1, 2}) {
        if (fcntl(stream, F_GETFD) < 0) open("/dev/full", O_WRONLY);
    }
    using namespace swanlake;
    if (argc < 3 || argv[2][0] != '/') {
        complain(formatted("{} is a part of swanlake {}; run swanlake itself", argv[0], version()));
    } else if (argv[1] != version()) {
        complain(
            formatted("{} is version {}, but {} is version {}. Install both from one release. In a "
                      "checkout, run scripts/build",
                      argv[2], argv[1], argv[0], version()));
    } else {
        small_executable = argv[2];
        return run_command_line({argv + 2, argv + argc});
    }
    return static_cast<int>(Status::failed);
}
