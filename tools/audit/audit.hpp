#pragma once

#include <string>
#include <vector>

#include "base/parallel.hpp"
#include "cases/loader.hpp"
#include "harness/toolchain/toolchain.hpp"

namespace swanlake {

struct AuditOptions {
    Limits limits = {};
    int jobs = 1;
    bool full = false;
    int bound = judge_side_limit;

    // Large tests take nearly all the time, so they are spared a fault that two tests have caught.
    [[nodiscard]] bool spares(const Case& test) const {
        constexpr int never_large = 200;
        return !full && test.lake.size().cells() > std::max(bound * bound / 9, never_large);
    }
};

enum class Detection : std::uint8_t { caught, gets_through, depends_on_stack };

// A fault or one of the user's programs.
struct WrongProgram {
    std::string name;
    const Fault* fault = nullptr;
    std::vector<std::size_t> caught_by = {};  // places in Audit::tests

    std::optional<Case> killer = {};  // a lake that stops a fault which no test catches

    [[nodiscard]] Detection detection() const {
        if (fault != nullptr && fault->trait == Trait::small_stack)
            return Detection::depends_on_stack;
        return caught_by.empty() ? Detection::gets_through : Detection::caught;
    }
};

struct Audit {
    AuditOptions options;
    LoadedTests loaded;
    std::vector<Case> tests = {};  // those that were graded
    Strings invalid = {};          // the strict reader's words
    Strings duplicates = {};
    Strings extremes_missing = {};
    std::vector<WrongProgram> wrong_programs = {};
    std::vector<std::size_t> enough = {};  // a few tests that catch as much as all

    // A fault gets through, or a test is broken.
    [[nodiscard]] bool has_finding() const;
};

[[nodiscard]] Audit audit(LoadedTests loaded, const std::vector<Program>& programs,
                          const AuditOptions& options);

// The sizes, shapes, corners and answers within the rules that none of these lakes reaches.
[[nodiscard]] Strings extremes_missing(const std::vector<Case>& tests, const Rules& rules);

}  // namespace swanlake
