#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

// What swanlake and one fuzzing process share. It is a file that both map, so it outlives a crash.
namespace swanlake::fuzz {

inline constexpr std::size_t most_lake_bytes = 6200;  // four rows of the problem's full width

// Names that file. Without it, the process solves the one lake on its standard input.
inline constexpr const char* shared_variable = "SWANLAKE_FUZZ_SHARED";
// As the argument of such a process. Any other argument is a lake's file, to be solved first.
inline constexpr std::string_view twice_flag = "--twice";

enum class Phase : std::uint8_t {
    between_lakes,
    solving,  // after the end, this means a crash
    wrong,
    hung,
    bloated,  // with leaked memory, so a fresh process should go on
    finished,
};

struct LakeText {
    std::size_t size = 0;
    std::array<char, most_lake_bytes> bytes{};

    [[nodiscard]] std::string_view text() const {
        return {bytes.data(), std::min(size, bytes.size())};
    }
};

struct SharedState {
    double hang_seconds = 0;
    bool allow_zero = false;
    std::atomic<std::uint64_t> quota = 0;  // swanlake lowers it to end the process
    std::atomic<std::uint64_t> lakes = 0;  // handed to the solver so far
    std::atomic<Phase> phase = Phase::between_lakes;
    int answer = 0;                    // if it was wrong
    std::array<LakeText, 2> latest{};  // lake n is at n % 2
};

}  // namespace swanlake::fuzz
