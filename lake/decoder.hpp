#pragma once

#include <string>

#include "lake/source.hpp"

namespace swanlake {

// Characters from UTF-8, or from UTF-16 that starts with its mark. Every line end becomes '\n'.
class Decoder {
public:
    static constexpr char32_t end = 0x110000;
    static constexpr char32_t unknown = 0xFFFD;  // for bytes of some other encoding

    explicit Decoder(Source& source);

    [[nodiscard]] bool is_utf8() const { return !wide_; }
    char32_t next();

private:
    [[nodiscard]] char32_t peek_unit();
    void skip_unit() { source_.skip(wide_ ? 2 : 1); }
    char32_t join_units(char32_t lead);

    Source& source_;
    bool wide_ = false;
    bool big_endian_ = false;
};

[[nodiscard]] std::string to_utf8(char32_t character);

}  // namespace swanlake
