#pragma once

#include "harness/process/runner.hpp"

// A fixed piece of work whose time tells how fast the machine is just now. It is a process like an
// entrant's: it starts, touches fresh memory and searches a grid, for a few milliseconds. Stored
// baselines are measured against it, so it uses no other code of ours, and must never change.
namespace swanlake {

// Called early in main(). In the yardstick's process it never returns.
void serve_if_yardstick(int argc, char** argv);

// Each virtual core has a speed of its own, so it runs on the one that it is to measure.
[[nodiscard]] Execution run_yardstick(const Runner& runner, int core);

}  // namespace swanlake
