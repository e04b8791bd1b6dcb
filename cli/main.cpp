#include <fmt/format.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <new>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "harness/process/launcher.hpp"

int main(int argc, char** argv) {
    using namespace swanlake;
    serve_if_launcher(argc, argv);
    try {
        const cli::Status status = cli::dispatch(argc, argv);
        const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
        throw_if_interrupted();
        if (!written) throw Error(fmt::format("cannot write the result: {}", std::strerror(errno)));
        return static_cast<int>(status);
    } catch (const Interrupted& interrupted) {
        cli::clear_progress();
        std::raise(interrupted.signal);  // so that a calling script stops too
    } catch (const fs::filesystem_error& error) {
        cli::complain(fmt::format("{}: {}", error.path1().string(), error.code().message()));
    } catch (const std::bad_alloc&) {
        cli::complain("out of memory");
    } catch (const std::exception& error) {
        cli::complain(error.what());
    }
    return static_cast<int>(cli::Status::failed);
}
