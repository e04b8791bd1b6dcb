#pragma once

namespace swanlake {

// Thrown after Ctrl-C, so that destructors end processes and remove temporary files.
struct Interrupted {
    int signal;
};

// While one exists, SIGINT, SIGTERM, SIGHUP and SIGPIPE only set a flag. At other times there is
// nothing to clean up, and they end the process as usual.
class InterruptGuard {
public:
    InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;
    ~InterruptGuard();
};

void throw_if_interrupted();

}  // namespace swanlake
