#include "base/json.hpp"
#include "cases/loader.hpp"
#include "gen/sweep.hpp"
#include "harness/explain/explain.hpp"
#include "harness/flags/program_flags.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

// The folder is only an aid here, so what is wrong with it is a note.
std::vector<Case> saved_lakes(const SearchOptions& options) {
    if (!fs::is_directory(options.folder) || fs::is_empty(options.folder)) return {};
    try {
        Rules rules = options.rules;
        rules.largest_side = rules.bound();
        const LoadedTests saved = load_tests(find_tests(options.folder), rules);
        for (const LoadedTest& test : saved.tests) {
            for (const Defect defect : {Defect::unreadable, Defect::too_large}) {
                if (test.has(defect)) note(test.defects.at(defect));
            }
        }
        note_left_out(saved);
        return saved.cases();
    } catch (const Error& error) {
        note(error.what());
        return {};
    }
}

Document coverage(const SearchResult& search, const SearchOptions& options) {
    Strings covered;
    Strings open;
    const auto tally = [&](std::size_t done, std::size_t all, std::string_view what) {
        if (done > 0)
            covered.push_back(done == all ? formatted("all {} {}", all, what)
                                          : formatted("{} of {} {}", done, all, what));
        if (done < all) open.push_back(formatted("{} {}", all - done, what));
    };
    if (options.exhaustive_cells) {
        const int side = options.rules.largest_side;
        covered.push_back(
            formatted("every lake of up to {} cells{}{}", *options.exhaustive_cells,
                      side < *options.exhaustive_cells ? formatted(" and {} a side", side) : "",
                      options.shard.count > 1 ? " in this shard" : ""));
        open = {"larger lakes", "the built-in tests"};
    } else {
        if (search.saved_lakes > 0) covered.push_back(counted(search.saved_lakes, "saved lake"));
        tally(search.built_in_tests, search.all_built_in_tests, "built-in tests");
        tally(search.widths.size(), options.rules.bound(), "widths");
        tally(search.heights.size(), options.rules.bound(), "heights");
        tally(search.answers.size(), std::min(latest_thin_answer, options.rules.bound() - 1),
              "answers of thin lakes");
        open.emplace_back("most sizes and answers of large lakes");
    }
    if (!options.rules.admits_answer(0)) open.emplace_back("the answer 0 (see --allow-zero)");
    Document page;
    if (!covered.empty()) page.line("Covered: {}.", joined(covered, ", "));
    return page.line("Not covered: {}.", joined(open, ", "));
}

Wording wording_of(const Counterexample& failure, const Build& built, const Rules& rules) {
    const ProgramSpec& spec = built.spec;
    return {
        detail(failure.outcome), last_words(failure.outcome),
        formatted("swanlake judge {} --tests {}{}",
                  spec.is_command ? "-c " + shell_word(spec.text) : path_word(spec.text),
                  path_word(failure.file), replay_flags(spec, rules, built.repaired.has_value()))};
}

Json json_of(const SearchResult& search, const Build& built, const Rules& rules,
             const Explanation& explanation) {
    const auto described = [&](const std::optional<Counterexample>& failure) {
        return failure ? counterexample_json(*failure, wording_of(*failure, built, rules)) : Json();
    };
    Json faults = Json::array();
    for (const KnownFaults& known : explanation.all<KnownFaults>()) {
        for (const Fault* fault : known.faults) faults.push_back(fault->name);
    }
    return {{"verdict", name_of(search.verdict())},
            {"lakes", search.lakes},
            {"full_size_lakes", search.full_size_lakes},
            {"built_in_tests", search.built_in_tests},
            {"saved_lakes", search.saved_lakes},
            {"warm_lakes", search.warm_lakes},
            {"swept",
             {{"widths", search.widths.size()},
              {"heights", search.heights.size()},
              {"answers", search.answers.size()}}},
            {"seconds", search.seconds},
            {"counterexample", described(search.failure)},
            {"also_slow", described(search.also_slow)},
            {"likely_faults", faults},
            {"explanation", explanation_json(explanation)}};
}

// That of the source as it stands, where the search ran a repaired copy.
Verdict true_verdict(const Build& built, const SearchResult& search) {
    if (!built.program) return Verdict::CE;
    if (built.repaired) {
        const std::vector samples{corpus_case("samples/1"), corpus_case("samples/2")};
        const Grade result = grade(Judge(*built.program, 1), samples, Until::first_failure);
        if (result.verdict() != Verdict::AC) return result.verdict();
    }
    return search.verdict();
}

void print_result(const SearchResult& search, const Build& built, const SearchOptions& options) {
    if (search.failure)
        return print_counterexample(search, wording_of(*search.failure, built, options.rules));
    print(formatted("no failure in {} lakes ({} of full size, {})\n", search.lakes,
                    search.full_size_lakes, duration_text(search.seconds)));
    if (!options.from) print(coverage(search, options));
}

}  // namespace

Status run_stress(Parser& parser) {
    SearchOptions options;
    std::optional<std::string> from;
    ExplainOptions explaining;
    ProgramFlags programs(parser, "One source file or executable");
    search_flags(parser, options,
                 "Give up after so many seconds (default: 10, and all built-in tests)");
    parser
        .number("--exhaustive", "CELLS", options.exhaustive_cells, 2, side_limit * side_limit,
                "Try every lake of up to so many cells instead")
        ->excludes("--time", "--count");
    jobs_flag(parser, explaining.jobs);
    explain_flag(parser, explaining.seconds);
    parser.text("--from", "FILE", from, "Shrink this lake in place of searching")
        ->excludes("--exhaustive");
    rules_flags(parser, options.rules);
    bound_flag(parser, options.rules.largest_side);
    parser.text("-o,--output", "DIR", options.folder,
                "Where the lake is saved (default counterexamples)");
    parser.parse();

    hide_from_programs(options.folder);
    const Build built = given_builds({programs.only()}, 1)[0];
    const Program program = built.repaired ? *built.repaired : required_program(built);
    if (from) options.from = {*from, given_lake(*from)};
    if (from && !options.rules.admits(options.from->lake.size()))
        throw Error(
            formatted("{}: has a side over --max-side {}", *from, options.rules.largest_side));
    if (!from && options.is_usual()) options.saved = saved_lakes(options);
    if (!programs.json) print(headline(program));
    if (!programs.json && built.repaired) print("What follows is about a repaired copy.\n");
    options.notes_progress = true;
    const SearchResult result = search(Judge(program, explaining.jobs), options);
    note_doubts(result, program);
    const bool has_failed = result.failure.has_value();
    explaining.rules = options.rules;
    const Verdict verdict = true_verdict(built, result);
    if (programs.json) {
        Json report =
            json_of(result, built, options.rules, explain(program, result.failure, explaining));
        if (built.repaired) report["repaired_verdict"] = report["verdict"];
        report.update({{"verdict", name_of(verdict)},
                       {"notes", advice(built.needed)},
                       {"confined", program.is_confined()}});
        print(dumped(report));
    } else {
        print_result(result, built, options);
        if (has_failed && explaining.seconds > 0)
            note(formatted("looking for the cause, which may take {:g} s", explaining.seconds));
        explaining.on_finding = [&](const Finding& found) { print(report_of(found, has_failed)); };
        print(closing_words(explain(program, result.failure, explaining), has_failed,
                            explaining.seconds));
        if (verdict != Verdict::AC && !built.what_to_change().empty())
            print(Document().gap().verdict(verdict, " as it stands: " + built.what_to_change()));
    }
    if (!result.unsaved.empty()) throw Error(result.unsaved);
    return finding_if(verdict != Verdict::AC);
}

}  // namespace swanlake
