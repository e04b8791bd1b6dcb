#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// `bt pdf` stops at a language for which it has no headings, and a package cannot bring them.
void choose_languages(Files& files, const Strings& known, const Strings& others, Strings& notes) {
    if (known.empty())
        files["statement/problem.en.tex"] =
            files.at(formatted("statement/problem.{}.tex", others[0]));
    files[".bapctools.yaml"] = to_yaml({{"lang", known.empty() ? Strings{"en"} : known}});
    notes.push_back(
        formatted("BAPCtools has no headings in '{0}', so 'bt pdf' passes over that language. For "
                  "its PDF, write \\input{{lang/en.tex}} in lang/{0}.tex beside the package, and "
                  "run 'bt pdf --lang {0} --tex-command lualatex'",
                  others[0]));
}

}  // namespace

void lay_out_icpc(const Problem& problem, Files& files, Strings& notes) {
    Json names;
    Strings known;
    Strings others;
    for (const ProblemStatement& statement : statements_in_tex(problem)) {
        names[statement.language] = statement.title;
        const bool has_headings = contains_any("da de en es fr id is nl", {statement.language});
        (has_headings ? known : others).push_back(statement.language);
    }
    if (known.empty()) names["en"] = problem.shown_title();
    // Plain text stands for a name in English only.
    const Json name = names.size() == 1 && names.contains("en") ? names["en"] : names;
    Json limits{{"time_limit", problem.limits.seconds}, {"memory", problem.limits.memory_mb}};
    // The limit must be a multiple of the resolution, which is a second unless given.
    if (problem.milliseconds() % 1000 != 0) limits["time_resolution"] = problem.limits.seconds;
    const Json settings{{"problem_format_version", "2025-09"},
                        {"type", "pass-fail"},
                        {"name", name},
                        {"uuid", problem.uuid},
                        {"credits", problem.credited()},
                        {"source", problem_source},
                        {"license", "educational"},
                        {"limits", limits}};
    files.insert({{"problem.yaml", to_yaml(settings)},
                  {"input_validators/validate.cpp", validator_source(exits_42, problem)}});
    add_tex_statements(files, problem, "statement/", notes);
    if (!others.empty()) choose_languages(files, known, others, notes);
}

}  // namespace swanlake::formats
