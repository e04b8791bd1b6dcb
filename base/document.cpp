#include "base/document.hpp"

#include <algorithm>

namespace swanlake {
namespace {

char kind_of(std::size_t column, std::string_view alignment) {
    return alignment[std::min(column, alignment.size() - 1)];
}

// Green for AC, and red otherwise.
std::string coloured(const std::string& verdict, bool colour) {
    if (!colour || verdict.empty()) return verdict;
    return formatted("\033[1;{}m{}\033[0m", verdict == name_of(Verdict::AC) ? 32 : 31, verdict);
}

std::string whole_lines(const std::string& text) {
    return printable(text) + (text.ends_with('\n') ? "" : "\n");
}

std::string plain_table(const Table& table, const std::string& alignment, bool colour) {
    const Columns columns(table, alignment);
    std::string text;
    for (const Strings& row : table) text += columns.line(row, colour && &row != table.data());
    return text;
}

std::string markdown_text(std::string_view text) {
    std::string escaped = one_line(text);
    for (const char* sign : {"\\", "|", "<", "*", "`", "[", "_", "&", "$", "~"})
        escaped = replace_all(escaped, sign, formatted("\\{}", sign));
    return escaped;
}

std::string markdown_table(const Table& table, std::string_view alignment) {
    std::string text;
    for (const Strings& row : table) {
        std::string rule;
        for (std::size_t i = 0; i < row.size(); ++i) {
            text += "| " + markdown_text(row[i]) + ' ';
            rule += kind_of(i, alignment) == '>' ? "|--:" : "|---";
        }
        text += &row == table.data() ? "|\n" + rule + "|\n" : "|\n";
    }
    return text;
}

// No text can close the fence, which is longer than any run of backticks in it.
std::string fenced(const std::string& text, std::string_view language) {
    std::string fence = "```";
    while (contains_any(text, {fence})) fence += '`';
    return formatted("{0}{1}\n{2}{0}\n", fence, language,
                     whole_lines(replace_all(text, "\t", "    ")));
}

}  // namespace

Columns::Columns(const Table& widest, std::string alignment)
    : widths_(widest[0].size()), alignment_(std::move(alignment)) {
    for (const Strings& row : widest) {
        for (std::size_t i = 0; i < row.size(); ++i)
            widths_[i] = std::max(widths_[i], width_of(one_line(row[i])));
    }
}

std::string Columns::line(const Strings& row, bool colour) const {
    std::string text;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const char kind = kind_of(i, alignment_);
        const std::string cell = one_line(row[i]);
        const std::string padding(std::max(0, widths_[i] - width_of(cell)), ' ');
        text += kind == '>' ? padding + cell : coloured(cell, colour && kind == 'v') + padding;
        text += "  ";
    }
    return text.erase(text.find_last_not_of(' ') + 1) + '\n';
}

Document& Document::add(Block block) {
    blocks_.push_back(std::move(block));
    return *this;
}

Document& Document::lines(const Strings& texts) {
    for (const std::string& text : texts) add({Kind::line, text});
    return *this;
}

Document& Document::append(const Document& more) {
    for (const Block& block : more.blocks_) add(block);
    return *this;
}

std::string Document::text(bool colour) const {
    std::string page;
    for (const auto& [kind, words, style, rows] : blocks_) {
        switch (kind) {
            case Kind::table: page += plain_table(rows, style, colour); break;
            case Kind::code: page += whole_lines(words); break;
            case Kind::line: page += coloured(style, colour) + one_line(words) + '\n'; break;
            default: page += one_line(words) + '\n';
        }
    }
    return page;
}

std::string Document::markdown() const {
    std::string page;
    for (Kind before = Kind::gap; const auto& [kind, words, style, rows] : blocks_) {
        const bool goes_on = kind == Kind::line && before == Kind::line;
        if (!page.empty() && kind != Kind::gap && !goes_on) page += '\n';
        switch (before = kind) {
            case Kind::gap: break;
            case Kind::line: page += style + markdown_text(words) + '\n'; break;
            case Kind::heading: page += style + ' ' + markdown_text(words) + '\n'; break;
            case Kind::table: page += markdown_table(rows, style); break;
            case Kind::code: page += fenced(words, style); break;
            case Kind::image: page += formatted("![{}](<{}>)\n", markdown_text(words), style);
        }
    }
    return page;
}

}  // namespace swanlake
