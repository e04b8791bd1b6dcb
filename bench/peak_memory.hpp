#pragma once

#include <functional>

namespace swanlake::bench {

// The most bytes that `work` had resident beyond what was there before, measured in a child process
// so that earlier benchmarks leave no trace.
[[nodiscard]] double peak_bytes(const std::function<void()>& work);

}  // namespace swanlake::bench
