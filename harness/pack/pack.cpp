#include "harness/pack/pack.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "harness/base/digest.hpp"
#include "harness/pack/manifest.hpp"
#include "harness/pack/selection.hpp"
#include "lake/named.hpp"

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
    Packer(const PackOptions& options, const Destination& destination, Progress progress)
        : options_(options),
          destination_(destination),
          format_(format_for(options.contest)),
          problem_{options.contest},
          progress_(progress) {}

    Pack run() {
        settle_tests();
        if (result_.objections.empty()) try_own_programs();
        add_our_submissions();
        if (options_.timing)
            result_.timing = time_submissions(problem_, options_.programs, progress_);
        if (!result_.objections.empty()) return result_;
        settle_submissions();
        write_out(problem_.tests, progress_);
        write_statements();
        publish();
        return result_;
    }

private:
    void warn(Caveat::Kind kind, bool applies) {
        if (applies) result_.caveats.push_back({kind});
    }

    void warn_of(Caveat::Kind kind, const Strings& subjects) {
        if (!subjects.empty()) result_.caveats.push_back({kind, subjects});
    }

    // Adds a lake for the first wrong program that gets through, and returns whether it did.
    bool reinforce() {
        for (std::size_t i = 0; i < problem_.programs.size(); ++i) {
            const std::string& path = problem_.programs[i].path;
            const Program& program = options_.programs[i];
            if (problem_.programs[i].must_pass ||
                std::ranges::count(result_.objections, path, &Objection::program) > 0 ||
                is_stopped(program, problem_, progress_))
                continue;
            // One that passes the very lake that it failed is no better stopped by another.
            const bool has_had_one =
                std::ranges::count(result_.reinforcements, path, &Reinforcement::program) > 0;
            const std::optional<Case> lake =
                has_had_one ? std::nullopt : lake_that_stops(program, problem_, progress_);
            if (!lake) {
                result_.objections.push_back({path});
                continue;
            }
            problem_.added.push_back(*lake);
            result_.reinforcements.push_back({path, *lake});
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
        } while (reinforce());
        result_.duplicates = selection.duplicates;
        problem_.spare = selection.spare;
        if (selection.thinned_out > 0)
            warn_of(Caveat::tests_thinned_out, {std::to_string(selection.thinned_out)});
        for (Reinforcement& added : result_.reinforcements) {
            for (const Test& test : problem_.tests) {
                if (test.source.lake == added.lake.lake) added.test = test.name;
            }
        }
    }

    void try_own_programs() {
        for (std::size_t i = 0; i < problem_.programs.size(); ++i) {
            const OwnProgram& own = problem_.programs[i];
            problem_.submissions.push_back(tried(own, options_.programs[i], problem_,
                                                 result_.objections,
                                                 progress_.part(i, problem_.programs.size())));
            result_.verdicts.emplace_back(own.path, problem_.submissions.back().verdict);
        }
    }

    void add_our_submissions() {
        std::ranges::move(submissions_for(problem_, result_.caveats),
                          std::back_inserter(problem_.submissions));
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
        Strings set_aside;
        Strings slow;
        for (Submission& submission : problem_.submissions) {
            if (submission.own != nullptr) submission.name = free_name(submission.name, taken);
            if (submission.verdict != Verdict::AC || format_.slowest_accepted == nullptr ||
                submission.seconds <= format_.slowest_accepted(problem_.limits))
                continue;
            const Allowance allowance = language_by_extension(submission.name)->time;
            submission.is_set_aside = allowance.times > 1 || allowance.plus > 0;
            (submission.is_set_aside ? set_aside : slow).push_back(submission.name);
        }
        warn_of(Caveat::not_shipped, executables);
        warn_of(Caveat::set_aside, set_aside);
        warn_of(Caveat::raises_the_limit, slow);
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
        warn_of(Caveat::borrows_format, borrowing);
        warn_of(Caveat::unknown_blank, unfilled);
    }

    void publish() {
        const bool named_well = is_valid_id(destination_.name());
        warn(Caveat::folder_is_no_id,
             format_.named_by_folder && !named_well && !destination_.is_zip());
        warn(Caveat::wants_a_zip, format_.wants_a_zip && !destination_.is_zip());
        warn(Caveat::points_are_not_100, problem_.total_points() != 100);
        warn(Caveat::limits_too_tight,
             problem_.rules.bound() > judge_side_limit / 3 &&
                 (problem_.limits.seconds < 0.5 || problem_.limits.memory_mb < 64));
        problem_.id = named_well ? destination_.name() : "swan";
        if (problem_.uuid.empty()) problem_.uuid = uuid_for(problem_);
        Files files = format_.lay_out(problem_, result_.caveats);
        files.emplace(format_.manifest, to_manifest(problem_, format_, files));
        result_.changes = destination_.publish(std::move(files),
                                               format_.zip_has_top_folder ? problem_.id + '/' : "");
        result_.tests = problem_.tests.size();
        result_.submissions = problem_.submissions.size();
        for (std::size_t group = 0; group < problem_.subtasks.size(); ++group)
            result_.group_sizes.push_back(std::ranges::count_if(
                problem_.tests, [&](const Test& test) { return test.is_in(group); }));
    }

    const PackOptions& options_;
    const Destination& destination_;
    const Format& format_;
    Problem problem_;
    Progress progress_;
    Pack result_;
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

Pack pack(const PackOptions& options, const Destination& destination, Progress progress) {
    return Packer(options, destination, progress).run();
}

}  // namespace swanlake
