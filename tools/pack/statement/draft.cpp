#include "lake/lines.hpp"
#include "tools/pack/statement/statement.hpp"

namespace swanlake {

const std::map<std::string_view, std::string_view>& embedded_pack_files();

namespace {

std::string decoded_text(const fs::path& path) {
    constexpr std::size_t most_bytes = 1 << 20;
    const std::string bytes = read_file(path, most_bytes);
    Source source(bytes, path);
    Decoder decoder(source);
    std::string text;
    int line = 1;
    int column = 1;
    for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next(), ++column) {
        if (next == Decoder::unknown || (next < ' ' && next != '\n' && next != '\t'))
            throw Error(
                formatted("{}:{}:{}: found bytes that are not text in UTF-8, or in UTF-16 with its "
                          "mark; save the file as UTF-8",
                          path.string(), line, column));
        text += to_utf8(next);
        if (next == '\n') ++line, column = 0;
    }
    if (split_words(text).empty()) throw Error(path.string() + ": is empty, expected a statement");
    return printable(composed(text));
}

std::string language_of(const fs::path& path, const std::string& text) {
    const std::string stem = lower_case(path.stem());
    std::string last = stem.substr(stem.find_last_of("._-") + 1);
    const bool is_code =
        stem.ends_with('.' + last) && last.size() == 2 &&
        std::ranges::all_of(last, [](unsigned char c) { return std::islower(c) != 0; });
    if (is_code || phrases_in(last).language == last) return last;
    // One of their characters says about as much as three letters.
    int hangul = 0;
    int other = 0;
    int letters = 0;
    for (const auto& [code, bytes] : characters_of(text)) {
        if (is_east_asian(code)) ++(is_hangul(code) ? hangul : other);
        if (code < 128 && std::isalpha(code) != 0) ++letters;
    }
    if (3 * (hangul + other) < letters || hangul + other == 0) return "en";
    return hangul >= other ? "ko" : "zh";
}

Files pictures_in(const fs::path& path, const std::string& text) {
    Files pictures;
    const Markdown page(text);
    for (cmark_node* image : nodes_under(page.root(), CMARK_NODE_IMAGE)) {
        const std::string name = cmark_node_get_url(image);
        const fs::path file = path.parent_path() / name;
        if (name == melting_picture && !fs::exists(file)) continue;
        if (!fs::is_regular_file(file) || !file_starts_with(file, "\x89PNG"))
            throw Error(
                formatted("{}:{}:1: found the picture '{}', expected the path of a PNG file",
                          path.string(), cmark_node_get_start_line(image), name));
        pictures[name] = read_file(file);
    }
    return pictures;
}

}  // namespace

std::string packed_file(std::string_view name) {
    return std::string(embedded_pack_files().at(name));
}

std::vector<StatementDraft> built_in_drafts() {
    const auto draft = [](const std::string& language) {
        return StatementDraft{language, packed_file("statement/" + language + ".md")};
    };
    return {draft("en"), draft("ko")};
}

StatementDraft read_draft(const fs::path& path) {
    const std::string text = decoded_text(path);
    return {language_of(path, text), text, pictures_in(path, text)};
}

bool is_hangul(int code) {
    return (code >= 0xAC00 && code <= 0xD7FF) || (code >= 0x1100 && code <= 0x11FF);
}

bool is_east_asian(int code) {
    return is_hangul(code) || (code >= 0x2E80 && code <= 0x9FFF) ||
           (code >= 0xF900 && code <= 0xFAFF) || (code >= 0xFF00 && code <= 0xFFEF);
}

}  // namespace swanlake
