#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

#include "lake/lake.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace swanlake::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

[[noreturn]] inline void report(const std::string& finding) {
    std::fprintf(stderr, "FINDING: %s\n", finding.c_str());
    std::abort();
}

// A lake, or the message of the Error that stood in its way.
struct LakeOrError {
    std::optional<Lake> lake;
    std::string error;

    template <class Make>
    explicit LakeOrError(Make make) {
        try {
            lake = make();
        } catch (const Error& refusal) {
            error = refusal.what();
        }
    }
};

}  // namespace swanlake::fuzz
