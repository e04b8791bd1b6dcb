#include "harness/fuzz/kit.hpp"

#include <cstring>

// Written by cmake/fuzz_kit.cmake: each file's name and NUL, its size in four bytes and its bytes,
// and at the end an empty name.
extern "C" const char swanlake_fuzz_kit[];

namespace swanlake {

void unpack_fuzz_kit(const fs::path& folder) {
    for (const char* at = swanlake_fuzz_kit; *at != '\0';) {
        const std::string_view name = at;
        at += name.size() + 1;
        std::uint32_t size = 0;
        std::memcpy(&size, at, sizeof size);
        at += sizeof size;
        write_file(folder / name, {at, size});
        at += size;
    }
}

}  // namespace swanlake
