#pragma once

#include <cmark-gfm.h>

#include <memory>

#include "base/text.hpp"

namespace swanlake {

// A formula, $...$, is carried through Markdown as code between two of these.
inline constexpr std::string_view formula_mark = "\uFDD1";

[[nodiscard]] std::string with_formulas_marked(const std::string& text, Strings& notes);
[[nodiscard]] std::string with_formulas_between(const std::string& sign, const std::string& text);
[[nodiscard]] std::string with_readable_formulas(const std::string& text);

template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

// CommonMark with tables, by cmark-gfm. Whatever is not Markdown is text, HTML too.
class Markdown {
public:
    // HTML comments are dropped, since they are not meant for the reader.
    explicit Markdown(std::string_view text);

    [[nodiscard]] cmark_node* root() const { return root_.get(); }

private:
    Owned<cmark_node> root_;
};

[[nodiscard]] std::vector<cmark_node*> children_of(cmark_node* node);
[[nodiscard]] std::vector<cmark_node*> nodes_under(cmark_node* root, cmark_node_type type);

// Markdown in which a judge's own renderer will find no HTML, and no formula but the marked ones.
[[nodiscard]] std::string markdown_of(cmark_node* node);
[[nodiscard]] std::string plain_text_of(cmark_node* node);

// Markdown that shows just this line.
[[nodiscard]] std::string literally(const std::string& line);

inline constexpr std::string_view picture_in_tex =
    "\\includegraphics[width=0.7\\textwidth,height=0.5\\textheight,keepaspectratio]{";

// Parts of a page, not whole ones.
[[nodiscard]] std::string markdown_to_html(std::string_view text);
[[nodiscard]] std::string markdown_to_tex(std::string_view text);

}  // namespace swanlake
