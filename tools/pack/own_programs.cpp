#include "harness/search/search.hpp"
#include "lake/write.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

// The packages' formats count running out of memory, or printing without end, as a crash.
Verdict as_packaged(Verdict verdict) {
    return verdict == Verdict::MLE || verdict == Verdict::OLE ? Verdict::RE : verdict;
}

Submission submission_of(const OwnProgram& own, const Grade& result, const Problem& problem) {
    const bool is_java = own.program->language == "java" && own.source;
    Submission submission{
        .name = is_java ? own.program->command.arguments.back() + ".java" : own.name(),
        .verdict = as_packaged(result.verdict()),
        .source = own.source.value_or(""),
        .own = &own,
        .seconds = result.slowest_seconds(),
        .is_partial = !own.must_pass && problem.is_scored()};
    for (const Test& test : problem.tests) {
        const Verdict verdict = as_packaged(result.outcomes[test.index].verdict);
        submission.is_partial &= verdict == Verdict::AC || !test.is_in(problem.groups()[0]);
        submission.is_mixed |= verdict != Verdict::AC && verdict != submission.verdict;
        if (verdict == Verdict::TLE) submission.too_slow_on.push_back(test.index);
    }
    return submission;
}

// A small lake within the rules on which it fails, by the search of `stress`.
std::optional<Case> lake_that_stops(const Judge& judge, const Contest& contest) {
    const Scratch unused;
    SearchOptions options;
    options.rules = contest.rules;
    options.seed = contest.seed.value_or(1) + 1;  // with the same, it would repeat the tests
    options.folder = unused.path();
    const SearchResult result = search(judge, options);
    // A failure that does not repeat would make no test.
    if (!result.failure || result.failure->outcome.passed_later ||
        std::ranges::count(contest.added, result.failure->found.lake, &Case::lake) > 0)
        return std::nullopt;
    const fs::path name = fs::path(judge.program().name()).filename();
    return Case{.name = formatted("stops-{}.in", name.stem().string()),
                .lake = result.failure->found.lake,
                .answer = result.failure->found.answer,
                .purpose = "stops " + one_line(name.string())};
}

}  // namespace

void build_as_shipped(Contest& contest) {
    if (contest.programs.empty()) return;
    Dialect dialect = dialect_of(contest.format);
    dialect.extra = Dialect::Extra::by_language;  // one that needs it is set aside
    std::vector<ProgramSpec> specs;
    specs.reserve(contest.programs.size());
    for (const OwnProgram& own : contest.programs)
        specs.push_back({own.path, false, "", contest.limits, own.source, true, dialect});
    for (std::size_t i = 0; Build & built : given_builds(specs, contest.jobs)) {
        OwnProgram& own = contest.programs[i++];
        // A source in Java is shipped under the name of its main class.
        std::erase_if(built.needed, [](const Repair& repair) {
            return (repair.remedy() == Remedy::main_class ||
                    repair.remedy() == Remedy::file_name) &&
                   !repair.subject.empty() &&
                   safe_stem(repair.subject, TestNames::ascii) == repair.subject;
        });
        if (!built.needed.empty())
            throw Error(formatted(
                "{} would fail as shipped in the {} format: {}. Give it again once it is mended",
                own.path, contest.format, joined(advice(built.needed), ". Also, ")));
        own.program = required_program(built);
    }
}

bool try_own_programs(Problem& problem, const Format& format, Strings& notes) {
    notes.clear();
    problem.submissions.clear();
    problem.tests = select_tests(problem, format, notes);
    for (const OwnProgram& own : problem.programs) {
        const ProgressPart part(problem.submissions.size(), problem.programs.size());
        const Judge judge(own.program.value(), problem.jobs);
        const Grade result = grade(judge, problem.cases_where([](const Test&) { return true; }),
                                   own.must_pass ? Until::first_failure : Until::last_test);
        if (own.must_pass && result.verdict() != Verdict::AC) {
            const Test& test = problem.tests[result.first_failure()];
            const Outcome& outcome = result.outcomes[test.index];
            Document report;
            report.line("{} is given as accepted, but gets {} on test {} ({}): {}", own.path,
                        name_of(outcome.verdict), test.name, to_text(test.source.lake.size()),
                        detail(outcome));
            if (test.source.recipe || test.source.lake.size().cells() <= Judge::tiny_cells)
                report.line("  {}", test.source.recipe ? origin(test.source)
                                                       : printf_command(test.source.lake));
            print(report.append(last_words(outcome)));
            return false;
        }
        const auto stops = [&](const Test& test) {
            return !test.is_sample && result.outcomes[test.index].verdict != Verdict::AC;
        };
        if (!own.must_pass && std::ranges::none_of(problem.tests, stops)) {
            const std::optional<Case> lake = lake_that_stops(judge, problem);
            print(Document().line(
                "{} is given as wrong, but it passes every test, {}", own.path,
                lake ? formatted("so {} ({}) was added", lake->name, to_text(lake->lake.size()))
                     : "and a search found no lake that stops it"));
            if (lake) problem.added.push_back(*lake);
            // Where there is room for only so many, it may displace a test that stopped another.
            return lake && try_own_programs(problem, format, notes);
        }
        problem.submissions.push_back(submission_of(own, result, problem));
        print(Document().line("{}: {}", own.path, name_of(problem.submissions.back().verdict)));
    }
    return true;
}

}  // namespace swanlake
