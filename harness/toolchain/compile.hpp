#pragma once

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/toolchain/language.hpp"
#include "harness/toolchain/program.hpp"

namespace swanlake {

// How a build differs from a judge's.
struct Variant {
    Strings flags = {};
    std::vector<Resource> files = {};  // put beside the source
    bool is_dynamic = false;           // as the sanitizers need
    bool is_throwaway = false;         // it is not cached, and the compiler's words are not cut
};

// A source file: the bytes are in the spec.
struct Compilation {
    ProgramSpec spec;
    const Language& language;
    Variant variant = {};

    [[nodiscard]] bool is_c_family() const {
        return language.name == "c" || language.name == "c++";
    }
    [[nodiscard]] fs::path home() const { return fs::absolute(spec.text).parent_path(); }
};

struct CompileError {
    std::string words = {};  // the compiler's
    bool lacks_main = false;
    bool stopped = false;   // at the compiler's own limits
    std::string copy = {};  // the name by which the compiler knew the file
};

struct Compiled {
    std::optional<Program> program = {};
    CompileError error = {};
    std::string warnings = {};
};

// Compiles a copy in a scratch folder; with no repairs, a copy of the very bytes.
[[nodiscard]] Compiled compile(const Compilation& job, const Repairs& repairs);

// As UTF-8 with no mark. If it is in some other encoding, such as CP949, each byte outside ASCII is
// spelled in letters, so that different names stay different.
[[nodiscard]] std::string as_utf8(const std::string& bytes);

}  // namespace swanlake
