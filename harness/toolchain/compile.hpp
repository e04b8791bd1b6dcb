#pragma once

#include <compare>

#include "harness/toolchain/toolchain.hpp"

namespace swanlake {

// The steps of a build.

// A source file: the bytes are in the spec.
struct Compilation {
    ProgramSpec spec;
    const Language& language;
    Variant variant = {};

    [[nodiscard]] bool is_c_family() const {
        return language.name == "c" || language.name == "c++";
    }
    [[nodiscard]] fs::path home() const {
        return fs::weakly_canonical(fs::absolute(spec.text)).parent_path();
    }
};

// Throws if it is not installed.
[[nodiscard]] const Toolchain& toolchain_of(const Language& language);

// Compiles a copy in a scratch folder; with no repairs, a copy of the very bytes.
[[nodiscard]] Compiled compile(const Compilation& job, const Repairs& repairs);

// Builds are kept in $XDG_CACHE_HOME/swanlake, or ~/.cache/swanlake. It is only an aid: where it
// cannot be read or written, the compiler runs.

[[nodiscard]] fs::path cache_folder();

inline constexpr std::uintmax_t most_cached_bytes = 256 << 20;

struct CompilerResult {
    int wait_status = 0;
    std::string words = {};
};

// The key is all that went into a build. On a hit, what the compiler made is copied into `folder`.
[[nodiscard]] std::optional<CompilerResult> restore_build(const std::string& key,
                                                          const fs::path& folder);

// The builds that were used longest ago make room.
void keep_build(const std::string& key, const fs::path& folder, const CompilerResult& result,
                std::uintmax_t most_bytes = most_cached_bytes);

// The repairs that are worth a try after a compiler or a runtime has said these words, likeliest
// first.
[[nodiscard]] Repairs repairs_for(const Compilation& job, const std::string& words);

// For a remedy that only one habit has.
[[nodiscard]] Repair repair_by(Remedy remedy, std::string subject);

// The header, the module or the folder of modules that lies under this name beside the source.
[[nodiscard]] Files own_files(const Compilation& job, const fs::path& name);

// How far a program gets. A wrong solution still gets to a number, so it is repaired as far as a
// right one is.
struct Headway {
    bool compiles = false;
    bool reads_the_lake = false;
    bool ends_well = false;
    bool gives_a_number = false;
    bool is_right = false;

    [[nodiscard]] bool works() const { return reads_the_lake && ends_well && gives_a_number; }
    friend auto operator<=>(const Headway&, const Headway&) = default;
};

// A run on the problem's first sample, to learn which files a program wants.
struct SampleRun {
    Headway headway = {};
    std::string errors = {};
    Repairs suggestions = {};  // likeliest first
    Repairs beyond_repair = {};
};

[[nodiscard]] SampleRun run_on_sample(const Program& program);

}  // namespace swanlake
