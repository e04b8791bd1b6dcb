#include "harness/process/protocol.hpp"

#include <algorithm>
#include <cctype>

namespace swanlake::launch {

void Capture::add(std::string_view bytes, bool tokens) {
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
