#include "tools/pack/pack.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

bool is_valid_id(const std::string& name) {
    return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
        return std::islower(c) != 0 || std::isdigit(c) != 0;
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

class Packer {
public:
    Packer(const PackOptions& options, const Destination& destination)
        : options_(options),
          destination_(destination),
          format_(format_for(options.contest)),
          problem_{options.contest} {}

    bool run() {
        settle_tests();
        if (objections_.empty()) try_own_programs();
        std::ranges::move(submissions_for(problem_, notes_),
                          std::back_inserter(problem_.submissions));
        if (options_.timing)
            print(report_of(time_submissions(problem_, options_.programs), problem_));
        if (const std::string warning = python_warning(problem_); !warning.empty()) note(warning);
        if (!objections_.empty()) {
            print(objections_.line("nothing was written"));
            return false;
        }
        settle_submissions();
        write_out(problem_.tests);
        write_statements();
        publish();
        note(notes_);
        if (!options_.programs.empty()) print(unconfined({options_.programs[0].spec}));
        print(report_);
        return true;
    }

private:
    void warn_if(bool applies, std::string text) {
        if (applies) notes_.push_back(std::move(text));
    }

    // The names take the place of "{}".
    void warn_of(const Strings& names, std::string_view text) {
        warn_if(!names.empty(), replace_all(text, "{}", one_line(joined(names, ", "))));
    }

    // Adds a lake for the first wrong program that gets through, and returns whether it did.
    bool add_a_stopping_test() {
        for (std::size_t i = 0; i < problem_.programs.size(); ++i) {
            const OwnProgram& own = problem_.programs[i];
            const Program& program = options_.programs[i];
            if (own.must_pass || unstopped_.contains(i) || is_stopped(program, problem_)) continue;
            // One that passes the very lake that it failed is no better stopped by another.
            const std::optional<Case> lake =
                stoppers_.contains(i) ? std::nullopt : lake_that_stops(program, problem_);
            if (!lake) {
                unstopped_.insert(i);
                objections_.append(unstopped(own));
                continue;
            }
            problem_.added.push_back(*lake);
            stoppers_.emplace(i, lake->lake);
            return true;
        }
        return false;
    }

    // Where there is room for only so many, a new test may displace one that stopped a program.
    void settle_tests() {
        TestSelection selection;
        do {
            selection = select_tests(problem_, format_);
            problem_.tests = std::move(selection.tests);
        } while (add_a_stopping_test());
        problem_.spare = selection.spare;
        notes_ = selection.notes;
        for (const auto& [i, lake] : stoppers_) {
            std::string name;
            for (const Test& test : problem_.tests) {
                if (test.source.lake == lake) name = test.name;
            }
            report_.line("{} passed every test, so test {} ({}) was added to stop it",
                         problem_.programs[i].path, name, to_text(lake.size()));
        }
    }

    void try_own_programs() {
        for (std::size_t i = 0; i < problem_.programs.size(); ++i) {
            const ProgressPart part(i, problem_.programs.size());
            const OwnProgram& own = problem_.programs[i];
            problem_.submissions.push_back(
                graded_submission(own, options_.programs[i], problem_, objections_));
            report_.line("{}: {}", own.path, name_of(problem_.submissions.back().verdict));
        }
    }

    // Ours are named first, so that they keep their names from one update to the next.
    void settle_submissions() {
        Strings executables;
        std::erase_if(problem_.submissions, [&](const Submission& submission) {
            if (submission.own == nullptr || submission.own->source) return false;
            executables.push_back(submission.own->path);
            return true;
        });
        std::set<std::string> taken;
        for (const Submission& submission : problem_.submissions) {
            if (submission.own == nullptr) taken.insert(lower_case(submission.name));
        }
        constexpr int least_heap_mb = 64;
        const bool starves_the_jvm =
            format_.jvm_reserve_mb > 0 &&
            problem_.limits.memory_mb < format_.jvm_reserve_mb + least_heap_mb;
        warn_if(starves_the_jvm, formatted("this judge takes {} MB of the limit from Java and "
                                           "Kotlin, and breaks if none is left. So "
                                           "those submissions are in setter/submissions/; disable "
                                           "both languages, or pack with -m 256",
                                           format_.jvm_reserve_mb));
        Strings set_aside;
        Strings slow;
        for (Submission& submission : problem_.submissions) {
            if (submission.own != nullptr) submission.name = free_name(submission.name, taken);
            submission.is_set_aside =
                starves_the_jvm &&
                language_by_extension(submission.name)->run.starts_with("{1} {jvm}");
            if (submission.is_set_aside || submission.verdict != Verdict::AC ||
                format_.slowest_accepted == nullptr ||
                submission.seconds <= format_.slowest_accepted(problem_.limits))
                continue;
            const Allowance allowance = language_by_extension(submission.name)->time;
            submission.is_set_aside = allowance.times > 1 || allowance.plus > 0;
            (submission.is_set_aside ? set_aside : slow).push_back(submission.name);
        }
        warn_of(executables,
                "tried, but neither shipped nor remembered, as no source file with a known "
                "extension: {}");
        warn_of(set_aside,
                "this judge has one time limit for all languages, so the solutions that need their "
                "language's allowance are in setter/submissions/: {}");
        warn_of(slow,
                "these pass, but by less of a margin than this judge wants, so it may complain or "
                "raise the limit: {}");
    }

    // Beside a story of the setter's own, ours would be another problem's.
    void write_statements() {
        const std::vector<Case> samples = problem_.cases_where(&Test::is_sample);
        Strings borrowing;
        Strings unfilled;
        for (const StatementDraft& draft :
             problem_.drafts.empty() ? built_in_drafts() : problem_.drafts) {
            const ProblemStatement& statement =
                problem_.statements.emplace_back(filled_in(draft, problem_, samples));
            if (statement.borrows_format) borrowing.push_back(draft.language);
            if (contains_any(to_markdown(statement), {"{{"})) unfilled.push_back(draft.language);
        }
        warn_of(borrowing,
                "your statement ({}) lacks a heading 'Input' or 'Output', so ours is used for that "
                "part");
        warn_of(unfilled,
                "your statement ({}) still has '{{' in it; only {{max_side}}, {{time_limit}} and "
                "{{memory_limit}} are filled in");
    }

    void publish() {
        const bool named_well = is_valid_id(destination_.name());
        warn_if(format_.named_by_folder && !named_well && !destination_.is_zip(),
                "this judge takes the folder's name as the problem's id; use only lower-case "
                "letters and digits, as in 'swan'");
        warn_if(
            format_.wants_a_zip && !destination_.is_zip(),
            "this judge takes a zip and not a folder; for one, give -o a name that ends in .zip");
        warn_if(problem_.total_points() != 100,
                formatted("the subtasks add up to {} points, not 100", problem_.total_points()));
        warn_if(problem_.rules.bound() > judge_side_limit / 3 &&
                    (problem_.limits.seconds < 0.5 || problem_.limits.memory_mb < 64),
                "under 0.5 s or 64 MB, the accepted submissions may not pass");
        problem_.id = named_well ? destination_.name() : "swan";
        if (problem_.uuid.empty()) problem_.uuid = uuid_for(problem_);
        Files files = format_.lay_out(problem_, notes_);
        files.emplace(format_.manifest, to_manifest(problem_, format_, files));
        sum_up(destination_.publish(files, format_.zip_has_top_folder ? problem_.id : ""));
    }

    void sum_up(const Document& changes) {
        warn_if(!problem_.seed,
                "these tests are public: anyone can generate them. For secret ones, pass --seed "
                "with a large number of your own");
        for (std::size_t group = 0; group < problem_.subtasks.size(); ++group) {
            const auto [side, points] = problem_.subtasks[group];
            report_.line("subtask {}: sides up to {}, {}, {} tests", group + 1, side,
                         counted(points, "point"),
                         std::ranges::count_if(problem_.tests, [&](const Test& test) {
                             return test.is_in(problem_.subtasks[group]);
                         }));
        }
        report_.append(changes);
        report_.line("{} {}: {} format, {} tests, {} submissions",
                     options_.overwriting.update ? "updated" : "wrote", options_.path, format_.name,
                     problem_.tests.size(), problem_.submissions.size());
    }

    const PackOptions& options_;
    const Destination& destination_;
    const Format& format_;
    Problem problem_;
    // By a wrong program's place: the lake that was added to stop it, or that none was found.
    std::map<std::size_t, Lake> stoppers_;
    std::set<std::size_t> unstopped_;
    Document objections_;
    Document report_;
    Strings notes_;
};

}  // namespace

void PackOptions::add_tests(const LoadedTests& loaded) {
    for (const LoadedTest& test : loaded.tests)
        contest.added.push_back({.name = test.file.name,
                                 .lake = test.lake->lake,
                                 .answer = test.lake->answer,
                                 .purpose = std::string(setters_purpose)});
}

const Format& format_for(const Contest& contest) {
    const Format& format = find_named(all_formats(), "format", contest.format);
    contest.require_sound();
    if (contest.subtasks.empty() || format.input_path != nullptr) return format;
    std::vector<std::string_view> able;
    for (const Format& other : all_formats()) {
        if (other.input_path != nullptr) able.push_back(other.name);
    }
    throw Error(
        formatted("the {} format cannot score subtasks: {}. Leave out --subtask, or choose {}",
                  format.name, format.why_no_subtasks, either_of(able)));
}

bool pack(const PackOptions& options, const Destination& destination) {
    return Packer(options, destination).run();
}

}  // namespace swanlake
