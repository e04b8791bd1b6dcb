#pragma once

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <string_view>

namespace swanlake::launch {

// What a Runner and its launcher say to each other: one packet each way for each run.

inline constexpr int socket_fd = 3;
inline constexpr int input_fd = 4;  // a file in memory that the Runner fills

// A request is followed by words, each of which starts with its kind and ends in NUL.
enum class Word : char { argument, setting, folder, readable, hidden, writable };

struct Request {
    double cpu_seconds;
    double asleep_seconds;
    double memory_mb;
    std::int64_t stack_mb;
    int check_every_ms;
    int core;
    bool tells_core;
    bool fixes_addresses;
    int room;          // times the caps below; 0 lifts them, and adds the user's environment
    int landlock_abi;  // 0 for no sandbox
};

inline constexpr int any_core = -1;

enum class Stopped : std::int32_t { no, cpu_time, asleep, memory, output, files, processes };

// The start and the end of a stream; the rest is only counted.
class Capture {
public:
    // With `tokens`, a run of white space keeps only its first character, so that padding cannot
    // push an answer out.
    void add(std::string_view bytes, bool tokens);

    [[nodiscard]] std::string_view text() const { return {bytes_.data(), kept_}; }
    [[nodiscard]] std::uint64_t total() const { return total_; }

private:
    std::uint64_t total_ = 0;
    std::size_t kept_ = 0;
    std::array<char, 16384> bytes_{};
};

struct Ending {
    int wait_status = 0;
    Stopped stopped = Stopped::no;
    double cpu_seconds = 0;
    double wall_seconds = 0;
    double asleep_seconds = 0;  // in which none of its threads wanted a core
    double memory_mb = 0;
    int last_core = any_core;  // if the request asked for it
};

struct Reply : Ending {
    int start_error = 0;  // errno, if the program never started
    Capture out;
    Capture err;
};

inline constexpr std::uint64_t output_limit = 16 << 20;
inline constexpr std::uint64_t files_limit = 64 << 20;  // in its first writable folder
inline constexpr int process_limit = 64;
inline constexpr int threads_to_a_process = 16;

inline void Capture::add(std::string_view bytes, bool tokens) {
    const auto is_space = [](unsigned char byte) { return std::isspace(byte) != 0; };
    total_ += bytes.size();
    for (const char byte : bytes) {
        if (tokens && is_space(byte) && (kept_ == 0 || is_space(bytes_[kept_ - 1]))) continue;
        if (kept_ == bytes_.size()) {  // the third quarter goes
            char* const gap_end =
                std::ranges::copy(std::string_view("\n...\n"), &bytes_[kept_ / 2]).out;
            kept_ = std::copy(&bytes_[kept_ / 4 * 3], bytes_.end(), gap_end) - bytes_.data();
        }
        bytes_[kept_++] = byte;
    }
}

}  // namespace swanlake::launch
