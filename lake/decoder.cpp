#include "lake/decoder.hpp"

#include <codecvt>

namespace swanlake {
namespace {

template <class Codec>
const Codec& codec() {
    static const Codec one;
    return one;
}

using Utf8 = std::codecvt_utf8<char32_t>;
using Utf16Big = std::codecvt_utf16<char32_t>;
using Utf16Little = std::codecvt_utf16<char32_t, Decoder::end - 1, std::little_endian>;

}  // namespace

Decoder::Decoder(Source& source) : source_(source), codec_(&codec<Utf8>()) {
    const std::string_view start = source.peek(3);
    if (start.starts_with("\xFE\xFF")) codec_ = &codec<Utf16Big>();
    if (start.starts_with("\xFF\xFE")) codec_ = &codec<Utf16Little>();
    if (codec_ != &codec<Utf8>()) source.skip(unit_bytes_ = 2);
    if (start.starts_with("\xEF\xBB\xBF")) source.skip(3);
}

std::pair<char32_t, std::size_t> Decoder::peek() {
    const std::string_view bytes = source_.peek(4);
    if (bytes.size() < unit_bytes_) return {end, 0};
    if (const auto byte = static_cast<unsigned char>(bytes[0]); is_utf8() && byte < 0x80)
        return {byte, 1};
    std::mbstate_t state{};
    char32_t character = 0;
    const char* read = nullptr;
    char32_t* written = nullptr;
    codec_->in(state, bytes.begin(), bytes.end(), read, &character, &character + 1, written);
    // g++ 12's library lets half a surrogate pair through.
    if (written == &character || (character >= 0xD800 && character < 0xE000))
        return {unknown, unit_bytes_};
    return {character, read - bytes.begin()};
}

char32_t Decoder::decode_next() {
    const auto [character, length] = peek();
    source_.skip(length);
    if (character != '\r') return character;
    if (peek().first == '\n') source_.skip(unit_bytes_);
    return '\n';
}

std::string to_utf8(char32_t character) {
    return std::wstring_convert<Utf8, char32_t>().to_bytes(character);
}

}  // namespace swanlake
