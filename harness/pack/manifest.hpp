#pragma once

#include <string>

#include "harness/pack/earlier.hpp"
#include "harness/pack/format.hpp"

// docs/packages.md describes it.
namespace swanlake {

// `files` is all the rest of the package.
[[nodiscard]] std::string to_manifest(const Problem& problem, const Format& format,
                                      const Files& files);

// What an earlier pack was made from, by a manifest of any version.
[[nodiscard]] Contest contest_of(const EarlierPack& earlier);

}  // namespace swanlake
