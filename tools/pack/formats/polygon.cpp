#include <set>

#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

// What `polygon-cli import_package` uploads.
std::string polygon_xml(const Problem& problem, const Files& files) {
    std::string tests;
    std::set<std::size_t> opened;
    for (const Test& test : problem.tests) {
        const std::size_t group = problem.first_group(test);
        tests += test.source.recipe ? formatted(R"(<test method="generated" cmd="gen {}")",
                                                to_arguments(*test.source.recipe))
                                    : R"(<test method="manual")";
        if (test.is_sample) tests += R"( sample="true")";
        if (!test.is_sample && problem.is_scored())
            tests += formatted(R"( group="{}" points="{}")", group + 1,
                               opened.insert(group).second ? problem.subtasks[group].points : 0);
        tests += "/>\n";
    }
    std::string groups;
    for (std::string earlier; const std::size_t group : opened) {
        groups += formatted(
            R"(<group name="{}" points-policy="complete-group" feedback-policy="icpc"><dependencies>{}</dependencies></group>)"
            "\n",
            group + 1, earlier);
        earlier += formatted(R"(<dependency group="{}"/>)", group + 1);
    }
    const Files tags{{"accepted", "accepted"},
                     {"wrong_answer", "wrong-answer"},
                     {"time_limit_exceeded", "time-limit-exceeded"}};
    std::string solutions;
    for (const auto& [path, source] : files) {
        const Strings parts = split_at('/', path);
        if (parts[0] != "solutions") continue;
        const std::string tag = tags.contains(parts[1]) ? tags.at(parts[1]) : "rejected";
        solutions += formatted(R"(<solution tag="{}"><source path="{}" type=""/></solution>)"
                               "\n",
                               parts.back() == "two_queue.cpp" ? "main" : tag, xml_text(path));
    }
    return filled(packed_file("polygon.xml"), problem.milliseconds(),
                  std::int64_t{problem.limits.memory_mb} << 20, problem.tests.size(),
                  problem.tests[0].number.size(), tests, groups, solutions);
}

// Polygon turns only a little of TeX into HTML.
std::string polygon_tex(const std::string& markdown) {
    std::string tex =
        replace_all(markdown_to_tex(markdown), picture_in_tex, "\\includegraphics[scale=0.5]{");
    return replace_all(replace_all(tex, "\\subsection*{", "\\textbf{"), "\\section*{", "\\textbf{");
}

}  // namespace

// Polygon may refuse large uploads, so generated tests come from a script.
void lay_out_polygon(const Problem& problem, Files& files, Strings&) {
    // Polygon runs on Windows, where a test's lines end in CRLF.
    files.insert({{"README.txt", packed_file("polygon.txt")},
                  {"script.txt", ""},
                  {"files/gen.cpp", packed_file("generator.cpp")},
                  {"files/validator.cpp",
                   validator_source({.invalid_status = 3, .allow_crlf = true}, problem)}});
    for (const Test& test : problem.tests) {
        if (test.source.recipe) {
            files["script.txt"] +=
                formatted("gen {} > {}\n", to_arguments(*test.source.recipe), test.index + 1);
        } else {
            files["tests/" + test.number] = test.input;
        }
    }
    for (const ProblemStatement& statement : problem.statements) {
        const std::string folder = "statement/" + statement.language + '/';
        files[folder + "name.tex"] = polygon_tex(literally(statement.title));
        files[folder + "legend.tex"] = polygon_tex(statement.story);
        files[folder + "input.tex"] = polygon_tex(statement.input + statement.bounds);
        files[folder + "output.tex"] = polygon_tex(statement.output);
        files[folder + "notes.tex"] = polygon_tex(statement.picture + statement.notes);
        add_pictures(files, statement, folder);
    }
    files["problem.xml"] = polygon_xml(problem, files);
}

}  // namespace swanlake::formats
