#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>

#include "lake/read.hpp"

namespace swanlake {
namespace {

constexpr std::size_t window_bytes = std::size_t{32} << 10;
// A byte has the same place in a cache line here as in the file. Some processors copy many times
// slower at certain other distances.
constexpr std::size_t cache_line = 64;
static_assert(window_bytes > side_limit + 2 + cache_line);

}  // namespace

Source::Source(const std::string& path)
    : name_(path == "-" ? "<stdin>" : path),
      descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ < 0) throw Unreadable(name_ + ": " + std::strerror(errno));
    window_.resize(window_bytes);
    begin_ = end_ = -reinterpret_cast<std::uintptr_t>(window_.data()) % cache_line;
}

Source::Source(std::string_view text, std::string name)
    : name_(std::move(name)), text_(text), window_(std::min(text.size() + 1, window_bytes), '\0') {}

Source::~Source() {
    if (descriptor_ > STDIN_FILENO) close(descriptor_);
}

void Source::refill(std::size_t count) {
    if (ended_) return;
    const std::size_t shift = begin_ - begin_ % cache_line;
    std::memmove(&window_[begin_ - shift], &window_[begin_], end_ - begin_);
    begin_ -= shift;
    end_ -= shift;
    while (end_ - begin_ < count && !ended_) {
        const std::size_t fetched = fetch(&window_[end_], window_.size() - end_);
        end_ += fetched;
        ended_ = fetched == 0;
    }
}

std::size_t Source::fetch(char* out, std::size_t room) {
    if (descriptor_ < 0) {
        const std::size_t count = text_.copy(out, room);
        text_.remove_prefix(count);
        return count;
    }
    while (true) {
        const ssize_t count = read(descriptor_, out, room);
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR) throw Unreadable(name_ + ": " + std::strerror(errno));
    }
}

}  // namespace swanlake
