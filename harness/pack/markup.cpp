#include "harness/base/text.hpp"
#include "harness/pack/statement.hpp"

namespace swanlake {
namespace {

std::string with_code(std::string_view text, std::string_view open, std::string_view close) {
    std::string marked;
    bool inside = false;
    for (const char character : text) {
        if (character == '`') {
            marked += std::exchange(inside, !inside) ? close : open;
        } else {
            marked += character;
        }
    }
    return marked;
}

}  // namespace

std::string to_markdown(const Statement& statement, const Problem& problem) {
    std::string text = formatted("# {}\n\n{}\n", statement.title, statement.limits);
    const auto add = [&](const Section& section) {
        if (!section.heading.empty()) text += formatted("\n## {}\n", section.heading);
        for (const std::string& paragraph : section.paragraphs)
            text += formatted("\n{}\n", paragraph);
    };
    for (const Section& section : {statement.story, statement.input, statement.output})
        add(section);
    for (int i = 0; problem.tests[i].is_sample; ++i) {
        text += formatted("\n```input{0}\n{1}```\n\n```output{0}\n{2}```\n", i + 1,
                          problem.tests[i].input, problem.tests[i].output);
    }
    add(statement.source);
    return text;
}

std::string to_html(const std::vector<Statement>& versions, const Problem& problem) {
    std::string text = formatted(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head><meta "
        "charset=\"utf-8\"><title>{}</title></head>\n<body>\n",
        versions[0].language, versions[0].title);
    const auto add = [&](const Section& section) {
        if (!section.heading.empty()) text += formatted("<h2>{}</h2>\n", section.heading);
        for (const std::string& paragraph : section.paragraphs)
            text += formatted("<p>{}</p>\n", with_code(xml_text(paragraph), "<code>", "</code>"));
    };
    for (const Statement& statement : versions) {
        text += formatted("<article lang=\"{}\">\n<h1>{}</h1>\n<p>{}</p>\n", statement.language,
                          statement.title, statement.limits);
        for (const Section& section : {statement.story, statement.input, statement.output})
            add(section);
        for (int i = 0; problem.tests[i].is_sample; ++i) {
            text +=
                formatted("<h2>{1} {0}</h2>\n<pre>{2}</pre>\n<h2>{3} {0}</h2>\n<pre>{4}</pre>\n",
                          i + 1, statement.sample_input, problem.tests[i].input,
                          statement.sample_output, problem.tests[i].output);
        }
        add(statement.source);
        text += "</article>\n";
    }
    return text + "</body>\n</html>\n";
}

std::string to_tex(const Section& section) {
    std::string text;
    for (const std::string& paragraph : section.paragraphs)
        text += (text.empty() ? "" : "\n") + with_code(paragraph, "``\\texttt{", "}''") + '\n';
    return text;
}

}  // namespace swanlake
