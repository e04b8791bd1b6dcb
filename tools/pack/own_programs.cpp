#include "harness/search/search.hpp"
#include "lake/write.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

bool earns_a_subtask(const Grade& result, const Problem& problem) {
    return problem.is_scored() && std::ranges::all_of(problem.tests, [&](const Test& test) {
               return !test.is_in(problem.subtasks[0]) ||
                      result.outcomes[test.index].verdict == Verdict::AC;
           });
}

// The packages' formats count running out of memory, or printing without end, as a crash.
Verdict as_packaged(Verdict verdict) {
    return verdict == Verdict::MLE || verdict == Verdict::OLE ? Verdict::RE : verdict;
}

Document failure_of(const OwnProgram& own, const Test& test, const Outcome& outcome) {
    const Case& lake = test.source;
    Document page;
    page.line("{} is given as accepted, but gets {} on test {} ({}): {}", own.path,
              name_of(outcome.verdict), test.name, to_text(lake.lake.size()), detail(outcome));
    if (lake.recipe || lake.lake.size().cells() <= Judge::tiny_cells)
        page.line("  {}", lake.recipe ? origin(lake) : printf_command(lake.lake));
    return page.append(last_words(outcome));
}

}  // namespace

std::vector<Program> programs_as_shipped(const Contest& contest) {
    const Format& format = format_for(contest);
    Dialect dialect = dialect_of(format.name);
    dialect.extra = Dialect::Extra::by_language;  // one that needs it is set aside
    std::vector<ProgramSpec> specs;
    specs.reserve(contest.programs.size());
    for (const OwnProgram& own : contest.programs)
        specs.push_back({own.path, false, "", contest.limits, own.source, true, dialect});
    std::vector<Program> programs;
    for (Build& built : given_builds(specs, default_jobs())) {
        // A source in Java is shipped under the name of its main class.
        std::erase_if(built.needed, [](const Repair& repair) {
            const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
            return !repair.subject.empty() && std::ranges::all_of(repair.subject, is_plain) &&
                   (repair.remedy() == Remedy::main_class || repair.remedy() == Remedy::file_name);
        });
        if (!built.needed.empty())
            throw Error(formatted(
                "{} would fail as shipped in the {} format: {}. Give it again once it is mended",
                built.spec.text, format.name, joined(advice(built.needed), ". Also, ")));
        programs.push_back(required_program(built));
    }
    return programs;
}

Document unstopped(const OwnProgram& own) {
    return Document().line(
        "{} is given as wrong, but it passes every test, and a search found no lake that stops it",
        own.path);
}

bool is_stopped(const Program& program, const Problem& problem) {
    const std::vector<Case> secret = problem.cases_where(std::not_fn(&Test::is_sample));
    return grade(Judge(program, default_jobs()), secret, Until::first_failure).verdict() !=
           Verdict::AC;
}

std::optional<Case> lake_that_stops(const Program& program, const Contest& contest) {
    const Scratch unused;
    SearchOptions options;
    options.rules = contest.rules;
    options.seed = contest.seed.value_or(1) + 1;  // with the same, it would repeat the tests
    options.folder = unused.path();
    const SearchResult result = search(Judge(program, default_jobs()), options);
    // A failure that does not repeat would make no test.
    if (!result.failure || result.failure->outcome.passed_later) return std::nullopt;
    const Case& small = result.failure->found;
    const Case& found = contest.rules.admits(small.lake.size()) ? small : result.first.value();
    const fs::path name = fs::path(program.name()).filename();
    return Case{.name = formatted("stops-{}.in", name.stem().string()),
                .lake = found.lake,
                .answer = found.answer,
                .purpose = "stops " + one_line(name.string())};
}

Submission graded_submission(const OwnProgram& own, const Program& program, const Problem& problem,
                             Document& objections) {
    const Grade result = grade(Judge(program, default_jobs()), problem.cases(),
                               own.must_pass ? Until::first_failure : Until::last_test);
    Submission submission{.name = program.language == "java" && own.source
                                      ? program.command.arguments.back() + ".java"
                                      : own.name(),
                          .verdict = as_packaged(result.verdict()),
                          .source = own.source.value_or(""),
                          .own = &own,
                          .seconds = result.slowest_seconds()};
    if (own.must_pass && result.verdict() != Verdict::AC) {
        const Test& test = problem.tests[result.first_failure()];
        objections.append(failure_of(own, test, result.outcomes[test.index]));
    } else if (!own.must_pass && result.verdict() == Verdict::AC) {
        objections.append(unstopped(own));
    }
    if (own.must_pass) return submission;
    submission.is_partial = earns_a_subtask(result, problem);
    for (const Test& test : problem.tests) {
        const Verdict verdict = as_packaged(result.outcomes[test.index].verdict);
        submission.is_mixed |= verdict != Verdict::AC && verdict != submission.verdict;
        if (verdict == Verdict::TLE) submission.too_slow_on.push_back(test.index);
    }
    return submission;
}

}  // namespace swanlake
