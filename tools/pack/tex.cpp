#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// Without a font, LuaTeX would draw boxes and pdfTeX would stop, so there the text is left out.
// plasTeX, which makes the web page, is neither. BAPCtools loads no fontspec, reads the statement
// in a group, and sets an encoding that LuaTeX refuses.
constexpr std::string_view east_asian_macro = R"(\gdef\eastasian#1{#1}
\ifdefined\pdftexversion\protected\gdef\eastasian#1{}\fi
\ifdefined\directlua
  \gdef\inputencoding#1{}
  \suppressfontnotfounderror=1
  \global\font\eastfont="name:NotoSansCJKKR" at 11pt
  \ifx\eastfont\nullfont\global\font\eastfont="name:NanumGothic" at 11pt\fi
  \protected\gdef\eastasian#1{{\eastfont#1}\allowbreak}
\fi
)";

// Scripts that have no spaces may break after any character, so each of theirs is marked alone.
std::string with_east_asian_marked(const std::string& tex) {
    std::string marked;
    for (bool after_hangul = false; const auto& [code, bytes] : characters_of(tex)) {
        if (after_hangul && is_hangul(code)) {
            marked.insert(marked.size() - 1, bytes);
        } else {
            marked +=
                is_east_asian(code) ? formatted("\\eastasian{{{}}}", bytes) : std::string(bytes);
        }
        after_hangul = is_hangul(code);
    }
    return marked;
}

std::string tex_body(const ProblemStatement& statement) {
    std::string title = markdown_to_tex(literally(statement.title));
    title.pop_back();
    return formatted(
        "\\problemname{{{}}}\n\n{}\n\\begin{{Input}}\n{}\\end{{Input}}\n\n\\begin{{Output}}\n{}"
        "\\end{{Output}}\n\n{}",
        title, markdown_to_tex(statement.story + statement.picture),
        markdown_to_tex(statement.input), markdown_to_tex(statement.output),
        markdown_to_tex(statement.bounds + statement.notes));
}

}  // namespace

std::vector<ProblemStatement> statements_in_tex(const Problem& problem) {
    return problem.drafts.empty() ? std::vector{problem.statements[0]} : problem.statements;
}

void add_tex_statements(Files& files, const Problem& problem, const std::string& folder,
                        Strings& notes) {
    const std::vector<ProblemStatement> in_tex = statements_in_tex(problem);
    Strings needing_a_font;
    for (const ProblemStatement& statement : problem.statements) {
        const std::string body = tex_body(statement);
        const std::string marked = with_east_asian_marked(body);
        if (marked != body)
            files[formatted("attachments/statement.{}.html", statement.language)] =
                to_html({statement});
        if (std::ranges::count(in_tex, statement.language, &ProblemStatement::language) == 0)
            continue;
        std::string& tex = files[formatted("{}problem.{}.tex", folder, statement.language)];
        // The judge takes the name from this comment, where that in the text is not plain.
        if (!marked.starts_with("\\problemname{" + statement.title + '}'))
            tex = formatted("%% plainproblemname: {}\n", statement.title);
        tex += std::string(marked != body ? east_asian_macro : "") + marked;
        if (marked != body) needing_a_font.push_back(statement.language);
        add_pictures(files, statement, folder);
    }
    if (!needing_a_font.empty())
        notes.push_back(
            formatted("the judge's PDF of the statement ({}) leaves out Korean and Chinese, unless "
                      "it is made by LuaTeX with Nanum Gothic or Noto Sans CJK installed; "
                      "attachments/ has the whole statement as HTML",
                      joined(needing_a_font, ", ")));
}

}  // namespace swanlake::formats
