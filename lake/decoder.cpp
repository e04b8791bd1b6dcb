#include "lake/decoder.hpp"

namespace swanlake {

Decoder::Decoder(Source& source) : source_(source) {
    const std::string_view start = source.peek(3);
    big_endian_ = start.starts_with("\xFE\xFF");
    wide_ = big_endian_ || start.starts_with("\xFF\xFE");
    if (wide_) source.skip(2);
    if (start.starts_with("\xEF\xBB\xBF")) source.skip(3);
}

char32_t Decoder::peek_unit() {
    const std::string_view bytes = source_.peek(2);
    const auto byte = [&](int i) -> char32_t { return static_cast<unsigned char>(bytes[i]); };
    if (bytes.size() < (wide_ ? 2U : 1U)) return end;
    if (!wide_) return byte(0);
    return big_endian_ ? byte(0) << 8 | byte(1) : byte(1) << 8 | byte(0);
}

char32_t Decoder::next() {
    const char32_t unit = peek_unit();
    if (unit == end) return end;
    skip_unit();
    if (unit != '\r') return unit < 0x80 ? unit : join_units(unit);
    if (peek_unit() == '\n') skip_unit();
    return '\n';
}

char32_t Decoder::join_units(char32_t lead) {
    if (wide_) return lead >= 0xD800 && lead < 0xE000 ? unknown : lead;
    if (lead < 0xC2 || lead > 0xF4) return unknown;
    const int followers = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    char32_t character = lead & (0x3FU >> followers);
    for (int i = 0; i < followers; ++i, skip_unit()) {
        const char32_t unit = peek_unit();
        if (unit < 0x80 || unit > 0xBF) return unknown;
        character = character << 6 | (unit & 0x3F);
    }
    const bool overlong = followers > 1 && character < (followers == 2 ? 0x800U : 0x10000U);
    const bool surrogate = character >= 0xD800 && character < 0xE000;
    return overlong || surrogate || character >= end ? unknown : character;
}

std::string to_utf8(char32_t character) {
    if (character < 0x80) return {static_cast<char>(character)};
    const int followers = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
    std::string bytes{static_cast<char>(0xFF80U >> followers | character >> (6 * followers))};
    for (int i = followers - 1; i >= 0; --i) {
        bytes += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
    }
    return bytes;
}

}  // namespace swanlake
