#include "harness/base/text.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <iterator>
#include <sstream>

#include "lake/decoder.hpp"

namespace swanlake {

std::vector<std::string> split_words(std::string_view text) {
    std::istringstream stream{std::string(text)};
    return {std::istream_iterator<std::string>(stream), {}};
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

std::string shell_word(std::string_view text) {
    const auto is_plain = [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("+,-./:@_").find(static_cast<char>(c)) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
    return '\'' + replace_all(text, "'", "'\\''") + '\'';
}

std::string xml_text(std::string_view text) {
    const std::string escaped = replace_all(printable(text, text.size()), "&", "&amp;");
    return replace_all(replace_all(replace_all(escaped, "<", "&lt;"), ">", "&gt;"), "\"", "&quot;");
}

std::string printable(std::string_view text, std::size_t most) {
    Source source(text, "");
    Decoder decoder(source);
    std::string shown;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next()) {
        if (most-- == 0) return shown + "...";
        const bool control =
            (next < ' ' && next != '\n' && next != '\t') || (next > '~' && next < 0xA0);
        shown += to_utf8(control ? Decoder::unknown : next);
    }
    return shown;
}

bool natural_less(const std::string& a, const std::string& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
}

}  // namespace swanlake
