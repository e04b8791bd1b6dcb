#pragma once

#include "harness/base/files.hpp"

namespace swanlake {

// Writes what a user's solver is built with: the library's headers under include/, and kit.a,
// which holds the library, the mutator and driver/driver.cpp.
void unpack_fuzz_kit(const fs::path& folder);

}  // namespace swanlake
