#include "tools/pack/pack.hpp"

#include <set>

#include "lake/named.hpp"
#include "lake/write.hpp"
#include "tools/pack/parts.hpp"

namespace swanlake {
namespace {

// A planted answer comes from no solver, so one solver is a second method for it.
void write_out(std::vector<Test>& tests, int jobs) {
    in_parallel(tests.size(), jobs, [&](std::uint64_t index, int) {
        Test& test = tests[index];
        const bool is_planted = test.source.recipe && !test.is_added;
        if ((is_planted ? answer_of : agreed_answer)(test.source.lake) != test.source.answer)
            throw Error(formatted(
                "test {}: the solvers do not give the planted answer; this is a bug", test.name));
        test.input = to_text(test.source.lake);
        test.output = formatted("{}\n", *test.source.answer);
        progress(index, tests.size());
        return true;
    });
}

// It comes from the tests and not from the seed, which a UUID in public view would help to guess.
std::string uuid_for(const Problem& problem) {
    std::string name = formatted("{} {} {}", problem.shown_title(), problem.limits.seconds,
                                 problem.limits.memory_mb);
    for (const ProblemStatement& statement : problem.statements)
        name += statement.story + statement.bounds;
    for (const Test& test : problem.tests) name += sha256(test.input);
    return uuid_named(name);
}

// Judges take few letters in a file's name. Java ties the name to the class, so a second file of
// one name gets a folder of its own.
std::string free_name(const std::string& wanted, std::set<std::string>& taken) {
    const std::string extension = fs::path(wanted).extension();
    std::string stem = safe_stem(wanted, TestNames::ascii);
    if (stem.empty()) stem = "own";
    std::string name = stem + extension;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
        name = extension == ".java" ? formatted("{0}_{1}/{0}.java", stem, copy)
                                    : formatted("{}_{}{}", stem, copy, extension);
    return name;
}

std::string_view verdict_folder(const Submission& submission, const Format& format) {
    if (format.has_partial_folder && submission.is_partial) return partial_folder;
    if (format.has_rejected_folder && submission.is_mixed) return rejected_folder;
    const auto verdict_in = [](const auto& row) { return row.first; };
    return std::ranges::find(verdict_folders, submission.verdict, verdict_in)->second;
}

// Ours come first, so that they keep their names from one update to the next.
void settle_submissions(Problem& problem, const Format& format, Strings& notes) {
    constexpr int least_heap_mb = 64;
    std::erase_if(problem.submissions, [&](const Submission& next) {
        if (next.own == nullptr || next.own->source) return false;
        notes.push_back(next.own->path +
                        ": tried, but neither shipped nor remembered, as it is no source file");
        return true;
    });
    for (std::set<std::string> taken; Submission & next : problem.submissions) {
        next.name = free_name(next.name, taken);
        const Language& language = *language_by_extension(next.name);
        bool is_set_aside = false;  // it needs an allowance that this judge does not give
        if (format.jvm_reserve_mb > 0 && contains_any(language.run, {"{jvm}"}) &&
            problem.limits.memory_mb < format.jvm_reserve_mb + least_heap_mb) {
            is_set_aside = true;
            notes.push_back(
                formatted("this judge takes {} MB of the limit from Java and Kotlin, and breaks if "
                          "none is left. Disable both, or pack with -m 256. For now this is in "
                          "setter/submissions/: {}",
                          format.jvm_reserve_mb, next.name));
        } else if (format.wants_a_margin && next.verdict == Verdict::AC &&
                   next.seconds > problem.limits.seconds / 2) {
            is_set_aside = language.time.plus > 0;
            notes.push_back(formatted(
                "{} may take over half the time limit, which is more than this judge wants{}",
                next.name,
                is_set_aside ? " in any language; so it is in setter/submissions/" : ""));
        }
        next.path = formatted("{}/{}/{}", is_set_aside ? "setter/submissions" : format.submissions,
                              verdict_folder(next, format), next.name);
    }
}

// The README has the credit, which contestants should not see before the contest.
Files common_files(const Problem& problem, const Format& format) {
    Files files;
    const auto [input, answer] = format.input_and_answer;
    for (const Test& test : problem.tests) {
        // Where each subtask has a folder, it is in all that it fits.
        for (std::size_t group = problem.first_group(test);
             !answer.empty() && group < problem.groups().size(); ++group) {
            files.try_emplace(formats::test_path(input, problem, test, group), test.input);
            files.try_emplace(formats::test_path(answer, problem, test, group), test.output);
        }
    }
    for (const Submission& next : problem.submissions) files[next.path] = next.source;
    std::string& readme = files["setter/README.md"] = packed_file("setter_notes.md");
    if (!problem.author.empty())
        readme += formatted("\nThe problem is set by {}.\n", literally(problem.author));
    for (int number = 0; const Subtask& subtask : problem.subtasks) {
        Strings names;
        for (const Test& test : problem.tests) {
            if (test.is_in(subtask)) names.push_back(test.number);
        }
        readme += formatted("\n## Subtask {}\n\nPoints: {}. Largest side: {}. Tests: {}.\n",
                            ++number, subtask.points, subtask.largest_side, joined(names, ", "));
    }
    return files;
}

Strings warnings_for(const Problem& problem, const Format& format, const Destination& destination) {
    // What a slow one among public solutions with the right method takes, 10 s at full size.
    const double python_seconds = 10 * std::pow(1.0 * problem.rules.bound() / judge_side_limit, 2);
    const auto [seconds, memory_mb, stack] = problem.limits;
    Strings warnings;
    const auto warn_if = [&](bool applies, const std::string& text) {
        if (applies) warnings.push_back(text);
    };
    const double granted =
        language_by_extension("a.py")->allow(problem.limits, dialect_of(format.name)).seconds;
    warn_if(python_seconds > granted,
            formatted("an ordinary two-queue in Python is several times as slow as ours, and may "
                      "not pass in {:g} s{}; a larger -t or a smaller --max-side gives it room",
                      granted, granted > seconds ? ", which is Baekjoon's allowance" : ""));
    warn_if(format.named_by_folder && problem.id != destination.name() && !destination.is_zip(),
            "this judge takes the folder's name as the problem's id; use only lower-case letters "
            "and digits, as in 'swan'");
    warn_if(format.wants_a_zip && !destination.is_zip(),
            "this judge takes a zip and not a folder; for one, give -o a name that ends in .zip");
    warn_if(problem.total_points() != 100,
            formatted("the subtasks add up to {} points, not 100", problem.total_points()));
    warn_if(problem.rules.bound() > judge_side_limit / 3 && (seconds < 0.5 || memory_mb < 64),
            "under 0.5 s or 64 MB, the accepted submissions may not pass");
    warn_if(!problem.seed,
            "these tests are public: anyone can generate them. For secret ones, pass --seed with a "
            "large number of your own");
    return warnings;
}

}  // namespace

bool pack(const Contest& contest, const Destination& destination, bool timing) {
    const Format& format = format_for(contest);
    Problem problem{contest};
    Strings notes;
    if (!contest.programs.empty()) print(unconfined({{}}));
    if (!try_own_programs(problem, format, notes)) {
        print("nothing was written\n");
        return false;
    }
    std::vector<Submission> ours = submissions_for(problem, notes);
    problem.submissions.insert(problem.submissions.begin(), ours.begin(), ours.end());
    if (timing) print(report_of(time_submissions(problem), problem));
    settle_submissions(problem, format, notes);
    const std::vector<Case> samples = problem.cases_where(&Test::is_sample);
    // Beside a story of the setter's own, ours would be another problem's.
    for (const StatementDraft& draft : problem.drafts.empty() ? built_in_drafts() : problem.drafts)
        problem.statements.push_back(filled_in(draft, problem, samples, notes));
    write_out(problem.tests, problem.jobs);
    const std::string name = destination.name();
    const bool is_an_id =
        !name.empty() &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos;
    problem.id = is_an_id ? name : (contest.drafts.empty() ? "swan" : "thaw");
    if (problem.uuid.empty()) problem.uuid = uuid_for(problem);
    Files files = common_files(problem, format);
    format.lay_out(problem, files, notes);
    files.emplace(format.manifest, to_manifest(problem, format, files));
    Document report;
    for (int number = 0; const Subtask& subtask : problem.subtasks)
        report.line("subtask {}: sides up to {}, {}, {} tests", ++number, subtask.largest_side,
                    counted(subtask.points, "point"),
                    std::ranges::count_if(problem.tests,
                                          [&](const Test& test) { return test.is_in(subtask); }));
    report.append(destination.publish(files, format.zip_has_top_folder ? problem.id : ""));
    note(warnings_for(problem, format, destination));
    note(notes);
    print(report.line("{}: {} format, {} tests, {} submissions", destination.outcome(), format.name,
                      problem.tests.size(), problem.submissions.size()));
    return true;
}

}  // namespace swanlake
