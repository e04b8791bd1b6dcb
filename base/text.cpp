#include "base/text.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstring>
#include <iterator>
#include <memory>
#include <sstream>

#include "lake/lines.hpp"

namespace swanlake {
namespace {

// Takes a character off the front; a byte that is not UTF-8 gives -1.
std::pair<int, std::string_view> take_character(std::string_view& text) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    const std::string_view bytes = text.substr(0, length > 0 ? length : 1);
    text.remove_prefix(bytes.size());
    return {code, bytes};
}

std::string from_cp949(std::string bytes) {
    std::string text(3 * bytes.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", "CP949");
    for (; iconv(converter, &in, &in_left, &out, &out_left), in_left > 0; --in_left) {
        const auto byte = static_cast<unsigned char>(*in++);
        out = std::ranges::copy(formatted("x{:X}", byte), out).out;
        out_left -= 3;
    }
    iconv_close(converter);
    return {text.data(), out};
}

}  // namespace

std::string joined(const Strings& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts)
        text.append(&part == parts.data() ? "" : separator) += part;
    return text;
}

bool contains_any(std::string_view text, const std::vector<std::string_view>& parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

Strings split_words(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return {std::istream_iterator<std::string>(stream), {}};
}

Strings split_at(char separator, std::string_view text) {
    std::istringstream stream{std::string(text)};
    Strings parts;
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

bool is_utf8(std::string_view text) {
    return std::ranges::none_of(characters_of(text), [](const auto& one) { return one.first < 0; });
}

std::string as_utf8(const std::string& bytes) {
    Source source(bytes, "");
    Decoder decoder(source);
    std::string text;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next())
        text += to_utf8(next);
    if (!decoder.is_utf8() || !contains_any(text, {"\uFFFD"})) return text;
    return from_cp949(bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0));
}

std::string after(const std::string& text, std::string_view mark) {
    const std::size_t at = text.find(mark);
    return at == std::string::npos ? "" : lines_of(text.substr(at + mark.size()) + '\n')[0];
}

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string xml_text(std::string_view text) {
    const std::string escaped = replace_all(printable(text), "&", "&amp;");
    return replace_all(replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string printable(std::string_view text, std::size_t most) {
    std::string shown;
    while (!text.empty()) {
        if (most-- == 0) return shown + "...";
        if (text.starts_with("\r\n")) text.remove_prefix(1);
        const auto [code, bytes] = take_character(text);
        const bool safe =
            code == '\n' || code == '\t' ||
            (code >= 0 && (code | 1) != 0xFFFF && utf8proc_category(code) != UTF8PROC_CATEGORY_CC);
        shown += safe ? bytes : "\uFFFD";
    }
    return shown;
}

std::string one_line(std::string_view text) {
    return replace_all(replace_all(printable(text), "\n", "\uFFFD"), "\t", "\uFFFD");
}

std::string tail_within(std::string_view text, int columns) {
    const std::string whole = composed(std::string(text));
    text = whole;
    int excess = width_of(text) - columns;
    if (excess <= 0) return std::string(text);
    for (excess += 3; excess > 0 && !text.empty();)
        excess -= utf8proc_charwidth(take_character(text).first);
    return "..." + std::string(text);
}

std::string composed(const std::string& text) {
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> result(
        utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), std::free);
    return result ? reinterpret_cast<const char*>(result.get()) : text;
}

int width_of(std::string_view text) {
    const std::string whole = composed(std::string(text));
    int width = 0;
    for (text = whole; !text.empty();) width += utf8proc_charwidth(take_character(text).first);
    return width;
}

std::vector<std::pair<int, std::string_view>> characters_of(std::string_view text) {
    std::vector<std::pair<int, std::string_view>> characters;
    while (!text.empty()) characters.push_back(take_character(text));
    return characters;
}

bool natural_less(const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("+,-./:@_").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    if (one_line(text) != text) {
        std::string escaped;
        for (const unsigned char byte : text)
            escaped += is_plain(byte) ? std::string(1, static_cast<char>(byte))
                                      : formatted("\\x{:02X}", byte);
        return "$'" + escaped + '\'';
    }
    return '\'' + replace_all(text, "'", "'\\''") + '\'';
}

std::string path_word(const std::string& path) {
    return shell_word(path.starts_with('-') && path != "-" ? "./" + path : path);
}

std::string duration_text(double seconds) {
    if (seconds >= 1) return formatted("{:.1f} s", seconds);
    return formatted("{:.{}f} ms", seconds * 1000, seconds < 0.01 ? 1 : 0);
}

}  // namespace swanlake
