#pragma once

// Three processes take part in a run:
//
//   swanlake   writes the input to a file in memory, sends a request, and waits for the reply.
//   launcher   a fresh copy of this executable, one for each worker thread. A child's peak memory
//              starts at its parent's size, so the parent has to be small. It starts the program,
//              drains its output, watches its limits, and as subreaper ends all that it leaves.
//   program    in a session of its own.
//
// When swanlake ends, however it ends, the socket closes and the launcher kills the program.
// This keeps honest programs in bounds. It is not a sandbox.
namespace swanlake {

// The first call in main(). In a launcher or a tracer it never returns.
void serve_if_launcher(int argc, char** argv);

}  // namespace swanlake
