#include "lake/lines.hpp"

#include <algorithm>
#include <codecvt>

#include "lake/formatted.hpp"

namespace swanlake {
namespace {

using Utf8 = std::codecvt_utf8<char32_t>;

constexpr char32_t ellipsis = 0x2026;

bool is_blank(char32_t character) {
    if (character < 0x80) return character == ' ' || character == '\t' || character == '\f';
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200F) ||
           character == 0x202F || character == 0x2060 || character == 0x3000 || character == 0xFEFF;
}

}  // namespace

Decoder::Decoder(Source& source) : source_(source) {
    static const Utf8 utf8;
    static const std::codecvt_utf16<char32_t> utf16_big;
    static const std::codecvt_utf16<char32_t, end - 1, std::little_endian> utf16_little;
    const std::string_view start = source.peek(3);
    codec_ = &utf8;
    if (start.starts_with("\xFE\xFF")) codec_ = &utf16_big;
    if (start.starts_with("\xFF\xFE")) codec_ = &utf16_little;
    if (codec_ != &utf8) source.skip(unit_bytes_ = 2);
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

int Line::count_cells() const {
    return static_cast<int>(std::ranges::count_if(marks, &Mark::is_cell));
}

bool Line::is_fence() const {
    const auto same = [&](int i) { return marks[i].character == marks[0].character; };
    return length() >= 3 && (marks[0].character == '`' || marks[0].character == '~') && same(1) &&
           same(2);
}

std::vector<Number> Line::numbers() const {
    std::vector<Number> found;
    int next_column = -1;
    for (const auto [character, column] : marks) {
        if (character == ',') continue;
        const bool starts = column != next_column;
        const bool sign = starts && (character == '-' || character == '+');
        if (!sign && (character < '0' || character > '9')) return {};
        if (starts) found.push_back({"", number, column});
        found.back().text += static_cast<char>(character);
        next_column = column + 1;
    }
    const auto only_sign = [](const Number& n) { return n.text == "-" || n.text == "+"; };
    return std::ranges::any_of(found, only_sign) ? std::vector<Number>{} : found;
}

const Line* Lines::next() {
    while (read_line()) {
        if (!line_.marks.empty()) return &line_;
    }
    return nullptr;
}

bool Lines::read_line() {
    line_.marks.clear();
    char32_t character = decoder_.next();
    if (character == Decoder::end) return false;
    ++line_.number;
    for (int column = 1; character != Decoder::end; ++column, character = decoder_.next()) {
        if (character == 0) {
            throw Error(at(line_.number, column,
                           "found a NUL byte: this is a binary file, or UTF-16 without its mark"));
        }
        if (--allowance_ < 0) {
            throw Error(
                at(line_.number, column, "found over 1 MB of text that is no part of a lake"));
        }
        if (character == '\n') break;
        if (character == ellipsis) {
            line_.marks.insert(line_.marks.end(), 3, {'.', column});
        } else if (character == 'x' || character == 'l') {
            line_.marks.push_back({character == 'x' ? U'X' : U'L', column});
        } else if (!is_blank(character)) {
            line_.marks.push_back({character, column});
        }
    }
    return true;
}

std::optional<std::string_view> Lines::peek_raw(int length) {
    const auto end = static_cast<std::size_t>(length);
    const std::string_view ahead = source_.peek(end + 2);
    if (!decoder_.is_utf8() || ahead.size() <= end) return std::nullopt;
    if (ahead[end] == '\n') return ahead.substr(0, end + 1);
    if (ahead.substr(end).starts_with("\r\n")) return ahead.substr(0, end + 2);
    return std::nullopt;
}

void Lines::skip_raw(std::string_view line) {
    source_.skip(line.size());
    ++line_.number;
}

std::string Lines::at(int line, int column, std::string_view cause) const {
    return formatted("{}:{}:{}: {}", source_.name(), line, column, cause);
}

std::string describe(char32_t character) {
    const auto code = static_cast<std::uint32_t>(character);
    if (character == Decoder::unknown) return "bytes that are not UTF-8";
    if (code < ' ' || (code > '~' && code < 0xA0))
        return formatted("the control character U+{:04X}", code);
    if (code <= '~') return formatted("'{}'", to_utf8(character));
    return formatted("'{}' (U+{:04X})", to_utf8(character), code);
}

}  // namespace swanlake
