#pragma once

#include <functional>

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

// Does the work, or ends it after so many seconds as Ctrl-C would, on every thread. Returns whether
// it finished. A Runner that was cut short is of no more use, so the work should own its Runners.
// Calls may nest, but only one thread makes them.
bool within(double seconds, const std::function<void()>& work);

// Of the innermost such call.
[[nodiscard]] double seconds_left();

}  // namespace swanlake
