#include "harness/report/explanation.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake::report {
namespace {

// No text can close the fence, which is longer than any run of backticks in it.
std::string fenced(const std::string& text, std::string_view kind = "text") {
    std::string fence = "```";
    while (contains_any(text, {fence})) fence += '`';
    return formatted("\n{0}{1}\n{2}{3}{0}\n", fence, kind,
                     printable(replace_all(text, "\t", "    ")), text.ends_with('\n') ? "" : "\n");
}

std::string paragraph(const std::string& text) {
    return text.empty() ? "" : '\n' + markdown_text(text) + '\n';
}

std::string lake_section(const Failure& failure, const std::string& name) {
    const auto& [found, outcome] = failure;
    std::string page = "\n## A lake on which it fails\n" +
                       paragraph(formatted("{} on this {} lake: {}.", name_of(outcome.verdict),
                                           to_text(found.lake.size()), detail(outcome)));
    page += found.lake.size().cells() <= Examiner::tiny_cells
                ? fenced(to_text(found.lake))
                : paragraph(formatted("The lake is in the file {}.in.", name));
    page += paragraph(formatted("The swans meet on day {}.", outcome.expected));
    page += formatted("\n![The lake as it melts](<{}.png>)\n", name);
    return last_words(outcome).empty() ? page : page + fenced(last_words(outcome));
}

}  // namespace

std::string markdown(const Feedback& feedback, const Entry& entry, const std::string& name,
                     double seconds) {
    std::string page = formatted("# {}\n", markdown_text(name));
    if (!entry.grade)
        return page + paragraph("CE: it does not compile.") + fenced(failure(entry.build));
    page +=
        paragraph(formatted("{}: it passes {} of the {} run.", name_of(entry.grade->verdict()),
                            entry.grade->passed(), counted(entry.grade->outcomes.size(), "test")));
    page += lake_section(*feedback.failure, name);
    std::string why;
    for (const Finding& finding : feedback.explanation.findings) {
        for (const Passage& passage : passages(finding, true)) {
            why += paragraph(joined(passage.sentences, " "));
            if (!passage.code.empty())
                why += fenced(joined(passage.code, "\n"), passage.is_diff ? "diff" : "text");
        }
    }
    why += paragraph(summary(feedback.explanation, true, seconds));
    if (!why.empty()) page += "\n## Why\n" + why;
    if (!advice(entry.build).empty()) page += "\n## Before you submit it to a judge\n";
    for (const std::string& note : advice(entry.build)) page += paragraph(note);
    return page;
}

}  // namespace swanlake::report
