#include "tools/pack/statement/markdown.hpp"

#include <cmark-gfm-core-extensions.h>

#include <array>
#include <cstdlib>
#include <map>

#include "base/text.hpp"

namespace swanlake {
namespace {

cmark_node* parsed_markdown(std::string_view text) {
    cmark_gfm_core_extensions_ensure_registered();
    const Owned<cmark_parser> parser(cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), text.data(), text.size());
    return cmark_parser_finish(parser.get());
}

std::string taken(char* rendered) {
    const std::unique_ptr<char, void (*)(void*)> owner(rendered, std::free);
    return rendered;
}

cmark_node* leaf(cmark_node_type type, const std::string& literal) {
    cmark_node* node = cmark_node_new(type);
    cmark_node_set_literal(node, literal.c_str());
    return node;
}

// A leaf of `type` for each line, with a break of type `between` from one to the next.
cmark_node* paragraph_of(const std::string& text, cmark_node_type type, cmark_node_type between) {
    cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    for (const std::string& line : lines_of(text)) {
        if (cmark_node_first_child(paragraph) != nullptr)
            cmark_node_append_child(paragraph, cmark_node_new(between));
        cmark_node_append_child(paragraph, leaf(type, line));
    }
    return paragraph;
}

void replace_node(cmark_node* old, cmark_node* with) {
    cmark_node_replace(old, with);
    cmark_node_free(old);
}

std::string without_comments(std::string html) {
    for (auto start = html.find("<!--"); start != std::string::npos; start = html.find("<!--")) {
        const auto end = html.find("-->", start);
        if (end == std::string::npos) break;
        html.erase(start, end + 3 - start);
    }
    return html;
}

}  // namespace

Markdown::Markdown(std::string_view text) : root_(parsed_markdown(text), cmark_node_free) {
    for (cmark_node* block : nodes_under(root(), CMARK_NODE_CODE_BLOCK))
        cmark_node_set_literal(block,
                               with_formulas_between("$", cmark_node_get_literal(block)).c_str());
    for (cmark_node* html : nodes_under(root(), CMARK_NODE_HTML_INLINE))
        replace_node(html, leaf(CMARK_NODE_TEXT, without_comments(cmark_node_get_literal(html))));
    for (cmark_node* html : nodes_under(root(), CMARK_NODE_HTML_BLOCK)) {
        const std::string words =
            joined(split_words(without_comments(cmark_node_get_literal(html))), " ");
        words.empty()
            ? cmark_node_free(html)
            : replace_node(html, paragraph_of(words, CMARK_NODE_TEXT, CMARK_NODE_SOFTBREAK));
    }
}

std::vector<cmark_node*> nodes_under(cmark_node* root, cmark_node_type type) {
    const Owned<cmark_iter> walk(cmark_iter_new(root), cmark_iter_free);
    std::vector<cmark_node*> nodes;
    for (cmark_event_type event{}; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        if (event == CMARK_EVENT_ENTER && cmark_node_get_type(node) == type) nodes.push_back(node);
    }
    return nodes;
}

std::vector<cmark_node*> children_of(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (node = cmark_node_first_child(node); node != nullptr; node = cmark_node_next(node))
        children.push_back(node);
    return children;
}

std::string markdown_of(cmark_node* node) {
    // The library does not escape $, and would escape a backslash of ours; so a stand-in goes
    // through.
    constexpr std::string_view stand_in = "\uFDD0";
    const auto in_text = [&](std::string_view from, std::string_view to) {
        for (cmark_node* text : nodes_under(node, CMARK_NODE_TEXT))
            cmark_node_set_literal(text,
                                   replace_all(cmark_node_get_literal(text), from, to).c_str());
    };
    in_text("$", stand_in);
    // With a tag it is fenced, and so needs no HTML comment to part it from a list.
    for (cmark_node* code : nodes_under(node, CMARK_NODE_CODE_BLOCK)) {
        if (*cmark_node_get_fence_info(code) == '\0') cmark_node_set_fence_info(code, "text");
    }
    // Some judges show each line end of a paragraph.
    const std::string rendered = taken(cmark_render_commonmark(node, CMARK_OPT_NOBREAKS, 0));
    in_text(stand_in, "$");
    return replace_all(replace_all(rendered, "\n<!-- end list -->\n", ""), stand_in, "\\$");
}

std::string plain_text_of(cmark_node* node) {
    return joined(split_words(taken(cmark_render_plaintext(node, CMARK_OPT_DEFAULT, 0))), " ");
}

std::string literally(const std::string& line) {
    const Markdown page("");
    cmark_node_append_child(page.root(), paragraph_of(line, CMARK_NODE_TEXT, CMARK_NODE_SOFTBREAK));
    std::string text = markdown_of(page.root());
    text.pop_back();
    return text;
}

std::string markdown_to_html(std::string_view text) {
    return taken(cmark_render_html(Markdown(with_readable_formulas(std::string(text))).root(),
                                   CMARK_OPT_DEFAULT, nullptr));
}

std::string markdown_to_tex(std::string_view text) {
    // None of these can come from the text, whose backslashes and braces have been escaped.
    static constexpr auto changes = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"\\subsection{", "\\section*{"},
        {"\\subsubsection{", "\\subsection*{"},
        {"\\begin{table}", "\\begin{center}"},
        {"\\end{table}", "\\end{center}"},
        {"\\protect\\includegraphics{", picture_in_tex},
        {"\\\\textbar{}", "\\textbar{}"},  // the library's slip, in a table
        {"\\textquotesingle{}", "'{}"},    // which plasTeX drops
        // The usual fonts have these only in formulas.
        {"≤", "$\\le$"},
        {"≥", "$\\ge$"},
        {"≠", "$\\ne$"},
        {"×", "$\\times$"},
        {"“", "{}``"},
        {"”", "''{}"},
        {"→", "$\\to$"},
    });
    const Markdown page(text);
    // A verbatim block would end at its own last line, were that in the text.
    for (cmark_node* block : nodes_under(page.root(), CMARK_NODE_CODE_BLOCK)) {
        const std::string code = replace_all(cmark_node_get_literal(block), " ", "\u00A0");
        cmark_node* lines = paragraph_of(code, CMARK_NODE_CODE, CMARK_NODE_LINEBREAK);
        cmark_node* flush_left = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
        cmark_node_set_on_enter(flush_left, "\\noindent");
        cmark_node_prepend_child(lines, flush_left);
        replace_node(block, lines);
    }
    // The library would escape a formula, so a number stands in for it.
    std::map<std::string, std::string> formulas;
    for (cmark_node* code : nodes_under(page.root(), CMARK_NODE_CODE)) {
        const std::string literal = cmark_node_get_literal(code);
        if (!literal.starts_with(formula_mark)) continue;
        const std::string number = formatted("{0}{1}{0}", formula_mark, formulas.size());
        formulas[number] =
            with_formulas_between("$", replace_all(replace_all(literal, "\\lt", "<"), "\\gt", ">"));
        replace_node(code, leaf(CMARK_NODE_TEXT, number));
    }
    std::string tex = taken(cmark_render_latex(page.root(), CMARK_OPT_DEFAULT, 0));
    for (const auto& [from, to] : changes) tex = replace_all(tex, from, to);
    for (const auto& [number, formula] : formulas) tex = replace_all(tex, number, formula);
    return tex;
}

}  // namespace swanlake
