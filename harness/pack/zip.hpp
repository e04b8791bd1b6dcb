#pragma once

#include "harness/base/files.hpp"
#include "harness/pack/format.hpp"

namespace swanlake {

// In order of name and with a fixed date, so the same files give the same bytes.
void write_zip(const fs::path& path, const Files& files, const std::string& prefix);

// Every file's name, with contents only for manifests. Empty if it is not a zip.
[[nodiscard]] Files list_zip(const fs::path& path);

}  // namespace swanlake
