#pragma once

#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lake/lake.hpp"
#include "lake/vector_path.hpp"

namespace swanlake {

// The input could not be opened or read, as opposed to holding a bad lake.
struct Unreadable : Error {
    using Error::Error;
};

// Bytes from a file or from memory, through a small window, so endless input costs no memory.
class Source {
public:
    // "-" is standard input.
    explicit Source(const std::string& path);
    // `text` must outlive the Source.
    Source(std::string_view text, std::string name);
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    ~Source();

    [[nodiscard]] const std::string& name() const { return name_; }
    void rename(std::string name) { name_ = std::move(name); }

    // The next bytes: at least `count` (up to a row and its line end), unless the input ends.
    std::string_view peek(std::size_t count) {
        if (end_ - begin_ < count) refill(count);
        return {&window_[begin_], end_ - begin_};
    }
    void skip(std::size_t count) { begin_ += count; }
    int next_byte() {
        return peek(1).empty() ? EOF : static_cast<unsigned char>(window_[begin_++]);
    }

private:
    void refill(std::size_t count);
    std::size_t fetch(char* out, std::size_t room);

    std::string name_;
    std::string_view text_;
    int descriptor_ = -1;
    bool ended_ = false;
    std::string window_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

struct Reading {
    Lake lake;
    std::vector<std::string> notes;  // what was passed over or assumed, each with its place
};

// Reads a lake as people save and paste it (docs/reference.md), and throws an Error wherever a
// guess could change the result. Clean rows go through `fast_path`; with none, all is plain code.
[[nodiscard]] Reading read_tolerant(Source& source,
                                    std::optional<VectorPath> fast_path = best_vector_path());

// Reads the problem's format to the byte.
[[nodiscard]] Lake read_strict(Source& source);

}  // namespace swanlake
