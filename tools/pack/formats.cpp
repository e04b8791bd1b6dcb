#include "lake/named.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake {
namespace formats {

// Each is in formats/.
LayOut lay_out_kattis, lay_out_icpc, lay_out_domjudge, lay_out_dmoj, lay_out_cms, lay_out_hydro,
    lay_out_polygon, lay_out_fps;

// online-judge-tools stops at any other file beside the tests, so the rest has a folder.
void lay_out_plain(const Problem& problem, Files& files, Strings&) {
    add_setter_kit(files, problem);
}

constexpr auto table = std::to_array<Format>({
    {.name = "plain",
     .summary =
         "01.in, 01.out and so on, for Baekjoon, online-judge-tools or a script; the default",
     .lay_out = lay_out_plain,
     .input_and_answer = {"{1}.in", "{1}.out"},
     .test_names = TestNames::any,
     .manifest = "setter/manifest.json"},
    {.name = "kattis",
     .summary = "Kattis, in the legacy package format",
     .lay_out = lay_out_kattis,
     .input_and_answer = {"{3}{1}.in", "{3}{1}.ans"},
     .submissions = "submissions",
     .has_partial_folder = true,
     .wants_a_margin = true,
     .named_by_folder = true,
     .zip_has_top_folder = true},
    {.name = "icpc",
     .summary = "the 2025-09 problem package format, as BAPCtools reads it",
     .lay_out = lay_out_icpc,
     .input_and_answer = {"{3}{1}.in", "{3}{1}.ans"},
     .why_no_subtasks =
         "BAPCtools refuses a scored problem, and verifyproblem this version of the format",
     .submissions = "submissions",
     .has_rejected_folder = true,
     .wants_a_margin = true,
     .named_by_folder = true,
     .zip_has_top_folder = true},
    {.name = "domjudge",
     .summary = "DOMjudge, which imports a zip",
     .lay_out = lay_out_domjudge,
     .input_and_answer = {"{3}{1}.in", "{3}{1}.ans"},
     .why_no_subtasks = "up to version 9.0, DOMjudge only accepts or rejects",
     .submissions = "submissions",
     .wants_a_margin = true,
     .jvm_reserve_mb = 128,
     .wants_a_zip = true},
    {.name = "dmoj",
     .summary = "DMOJ: init.yml and the tests",
     .lay_out = lay_out_dmoj,
     .input_and_answer = {"{1}.in", "{1}.out"},
     .named_by_folder = true,
     .manifest = "setter/manifest.json"},
    {.name = "cms",
     .summary = "CMS, for cmsImportTask -L italy_yaml",
     .lay_out = lay_out_cms,
     .input_and_answer = {"input/input{0}.txt", "output/output{0}.txt"},
     .test_names = TestNames::none,
     .named_by_folder = true,
     .zip_has_top_folder = true,
     .manifest = "setter/manifest.json"},
    {.name = "hydro",
     .summary = "Hydro, which imports a zip",
     .lay_out = lay_out_hydro,
     .input_and_answer = {"testdata/{1}.in", "testdata/{1}.out"},
     .most_files = 98,  // with config.yaml, one less than stops a setter's uploads
     .jvm_time_config = "testdata/config.yaml",
     .wants_a_zip = true,
     .zip_has_top_folder = true,
     .manifest = "setter/manifest.json"},
    {.name = "polygon",
     .summary = "a kit to enter into Codeforces Polygon, with a generator and its script",
     .lay_out = lay_out_polygon,
     .input_and_answer = {"tests/{2}", ""},
     .submissions = "solutions",
     .has_rejected_folder = true,
     .test_names = TestNames::none,
     .wants_a_margin = true},
    {.name = "fps",
     .summary = "one XML file, for HUSTOJ and QDUOJ",
     .lay_out = lay_out_fps,
     .why_no_subtasks = "the XML has no place for groups or points, and QDUOJ has no groups at all",
     .manifest = "setter/manifest.json"},
});

}  // namespace formats

std::string list_formats() {
    std::string text;
    for (const Format& format : formats::table)
        text += formatted("{}\t{}\n", format.name, format.summary);
    return text;
}

const Format& format_for(const Contest& contest) {
    const Format& format = find_named(formats::table, "format", contest.format);
    contest.require_sound();
    if (contest.subtasks.empty() || format.why_no_subtasks.empty()) return format;
    std::vector<std::string_view> able;
    for (const Format& other : formats::table) {
        if (other.why_no_subtasks.empty()) able.push_back(other.name);
    }
    throw Error(
        formatted("the {} format cannot score subtasks: {}. Leave out --subtask, or choose {}",
                  format.name, format.why_no_subtasks, either_of(able)));
}

}  // namespace swanlake
