#pragma once

#include "base/text.hpp"
#include "lake/verdict.hpp"

namespace swanlake {

// The first row is the heading.
using Table = std::vector<Strings>;

// The layout of a plain table, for rows that are printed as they come.
class Columns {
public:
    // `alignment` has '<' or '>' for each column, or 'v' for one of verdicts; the last one repeats.
    Columns(const Table& widest, std::string alignment);

    [[nodiscard]] std::string line(const Strings& row, bool colour = false) const;

private:
    std::vector<int> widths_;
    std::string alignment_;
};

// What a command has to say. No text in it can steer a terminal, or become markup.
class Document {
public:
    // A blank line, which ends a paragraph.
    Document& gap() { return add({Kind::gap}); }

    template <class... Values>
    Document& line(fmt::format_string<Values...> pattern, Values&&... values) {
        return add({Kind::line, formatted(pattern, std::forward<Values>(values)...)});
    }
    Document& lines(const Strings& texts);
    // A line that starts with the verdict's name.
    Document& verdict(Verdict verdict, const std::string& rest) {
        return add({Kind::line, rest, std::string(name_of(verdict))});
    }
    Document& heading(int level, const std::string& text) {
        return add({Kind::heading, text, std::string(level, '#')});
    }
    Document& table(const Table& rows, const std::string& alignment) {
        return add({Kind::table, "", alignment, rows});
    }
    Document& code(const std::string& text, const std::string& language = "text") {
        return add({Kind::code, text, language});
    }
    // `file` is a plain name of our own making.
    Document& image(const std::string& caption, const std::string& file) {
        return add({Kind::image, caption, file});
    }
    Document& append(const Document& more);

    [[nodiscard]] bool empty() const { return blocks_.empty(); }
    [[nodiscard]] std::string text(bool colour = false) const;
    [[nodiscard]] std::string markdown() const;

private:
    enum class Kind : std::uint8_t { gap, line, heading, table, code, image };
    struct Block {
        Kind kind;
        std::string text = {};
        std::string style = {};
        Table rows = {};
    };

    Document& add(Block block);

    std::vector<Block> blocks_;
};

}  // namespace swanlake
