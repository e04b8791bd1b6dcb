#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// Subtasks share tests, so each is a pattern over CMS's names for them. Without any, counts do.
Json cms_groups(const Problem& problem) {
    const auto group_of = [&](int points, const auto& has) {
        Strings names;
        for (const Test& test : problem.tests) {
            if (has(test)) names.push_back(formatted("{:03}", test.index));
        }
        return problem.is_scored() ? Json{points, "^(" + joined(names, "|") + ")$"}
                                   : Json{points, names.size()};
    };
    Json groups = Json::array({group_of(0, [](const Test& test) { return test.is_sample; })});
    for (const Subtask& subtask : problem.groups())
        groups.push_back(
            group_of(subtask.points, [&](const Test& test) { return test.is_in(subtask); }));
    return groups;
}

// The importer knows a statement's language by its English name. Returns the main one's code.
std::string add_cms_statements(Files& files, const Problem& problem, Strings& notes) {
    static const std::map<std::string, std::string> names{
        {"ar", "arabic"},  {"de", "german"},     {"en", "english"},    {"es", "spanish"},
        {"fr", "french"},  {"hr", "croatian"},   {"it", "italian"},    {"ja", "japanese"},
        {"ko", "korean"},  {"pl", "polish"},     {"pt", "portuguese"}, {"ru", "russian"},
        {"tr", "turkish"}, {"vi", "vietnamese"}, {"zh", "chinese"}};
    std::vector<std::pair<std::string, std::string>> pdfs;  // each after its language
    for (const ProblemStatement& statement : problem.statements) {
        if (const std::optional<std::string> pdf = typeset(statement)) {
            pdfs.emplace_back(statement.language, *pdf);
        } else {
            notes.push_back(formatted(
                "the PDF in '{}' is left out, since no installed font has all its characters; "
                "install one, such as fonts-nanum or fonts-noto-cjk, and pack again with --update",
                statement.language));
        }
    }
    if (pdfs.empty())
        throw Error(
            "CMS needs a PDF, and no installed font has all the characters of a statement; install "
            "one, such as fonts-dejavu-core, fonts-nanum or fonts-noto-cjk");
    for (const auto& [language, pdf] : pdfs) {
        if (pdfs.size() > 1 && !names.contains(language))
            throw Error(
                formatted("we do not know CMS's name for the language '{}', so it can only be the "
                          "one statement",
                          language));
        files[formatted("statement/{}.pdf", pdfs.size() > 1 ? names.at(language) : "statement")] =
            pdf;
    }
    return pdfs[0].first;
}

}  // namespace

void lay_out_cms(const Problem& problem, Files& files, Strings& notes) {
    const std::string language = add_cms_statements(files, problem, notes);
    // Contestants see a group's score only if all its tests are public, which shows no data.
    files["task.yaml"] = to_yaml({{"name", problem.id},
                                  {"title", problem.shown_title()},
                                  {"primary_language", language},
                                  {"time_limit", problem.limits.seconds},
                                  {"memory_limit", problem.limits.memory_mb},
                                  {"n_input", problem.tests.size()},
                                  {"infile", ""},
                                  {"outfile", ""},
                                  {"public_testcases", "all"},
                                  {"token_mode", "disabled"},
                                  {"score_mode", problem.is_scored() ? "max_subtask" : "max"},
                                  {"score_type", "GroupMin"},
                                  {"score_type_parameters", cms_groups(problem)}});
    add_setter_kit(files, problem);
}

}  // namespace swanlake::formats
