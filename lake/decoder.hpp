#pragma once

#include <cuchar>
#include <locale>
#include <string>
#include <utility>

#include "lake/source.hpp"

namespace swanlake {

// Characters from UTF-8, or from UTF-16 that starts with its mark. Every line end becomes '\n'.
class Decoder {
public:
    static constexpr char32_t end = 0x110000;
    static constexpr char32_t unknown = 0xFFFD;  // for bytes of some other encoding

    explicit Decoder(Source& source);

    [[nodiscard]] bool is_utf8() const { return unit_bytes_ == 1; }
    char32_t next() {
        // Nearly every character is printable ASCII.
        const std::string_view bytes = source_.peek(1);
        if (!is_utf8() || bytes.empty() || bytes[0] < ' ' || bytes[0] > '~') return decode_next();
        source_.skip(1);
        return static_cast<char32_t>(bytes[0]);
    }

private:
    char32_t decode_next();
    // The next character, and its length in bytes.
    [[nodiscard]] std::pair<char32_t, std::size_t> peek();

    Source& source_;
    const std::codecvt<char32_t, char, std::mbstate_t>* codec_;
    std::size_t unit_bytes_ = 1;
};

[[nodiscard]] std::string to_utf8(char32_t character);

}  // namespace swanlake
