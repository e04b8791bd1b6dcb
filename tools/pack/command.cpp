#include "harness/flags/program_flags.hpp"
#include "tools/pack/pack.hpp"

namespace swanlake {
namespace {

// What the flags name, before it is read.
struct PackFlags {
    std::string path;
    Overwriting overwriting;
    bool timing = false;
    std::optional<int> bound;
    Strings subtasks, added, statements, accepted, wrong;
};

void declare_pack_flags(Parser& parser, Contest& contest, PackFlags& flags) {
    parser.text("--format", "NAME", contest.format, "See 'swanlake list formats' (default plain)");
    parser.text("-o,--output", "PATH", flags.path, "A folder, or a name that ends in .zip")
        ->required();
    seed_flag(parser, contest.seed, "A number of your own makes the tests secret");
    bound_flag(parser, flags.bound);
    parser.repeated("--subtask", "SIDE:POINTS", flags.subtasks,
                    "Points for the tests of up to this side");
    parser.repeated("--add", "DIR", flags.added, "Also include these lakes");
    parser.text("--title", "TEXT", contest.title, "The problem's name");
    parser.text("--author", "TEXT", contest.author, "Who set it, for the formats that say so");
    parser.repeated("--statement", "FILE.md", flags.statements,
                    "Your own statement, one for each language");
    parser.repeated("--accepted", "PROGRAM", flags.accepted,
                    "A solution that must pass every test");
    parser.repeated("--wrong", "PROGRAM", flags.wrong,
                    "One that must fail; a test is added if none stops it");
    limits_flags(parser, contest.limits);
    sandbox_flag(parser);
    jobs_flag(parser, contest.jobs);
    parser.add_flag("--timing", flags.timing,
                    "Run the submissions, and print the time limits that suit them");
    rules_flags(parser, contest.rules);
    parser.add_flag("--update", flags.overwriting.update,
                    "Pack again as before, but for the flags given, and keep your edits");
    parser.add_flag("--force", flags.overwriting.force,
                    "Replace an earlier pack; one that you have edited is kept beside it");
}

void read_what_is_named(const PackFlags& flags, Contest& contest) {
    if (!flags.subtasks.empty()) {
        contest.subtasks = parse_subtasks(flags.subtasks);
        contest.rules.largest_side = contest.subtasks.back().largest_side;
    }
    if (flags.bound) contest.rules.largest_side = *flags.bound;
    contest.title = composed(contest.title);
    format_for(contest);  // so that a refusal comes before any long work
    contest.add_drafts(flags.statements);
    for (const std::string& path : flags.added) {
        const LoadedTests given = given_tests(path, contest.rules,
                                              {Defect::too_large, Defect::unreadable_answer,
                                               Defect::wrong_answer, Defect::answer_zero});
        // Named without the folders above, so that a package does not depend on where it was built.
        for (const LoadedTest& test : given.tests)
            contest.added.push_back({.name = test.file.name,
                                     .lake = test.lake->lake,
                                     .answer = test.lake->answer,
                                     .purpose = std::string(setters_purpose)});
    }
    contest.add_programs(flags.accepted, flags.wrong);
    hide_from_programs(flags.path);
    build_as_shipped(contest);
}

}  // namespace

Status run_pack(Parser& parser) {
    Contest contest;
    PackFlags flags;
    declare_pack_flags(parser, contest, flags);
    parser.parse();

    const Destination destination(flags.path, flags.overwriting);
    if (flags.overwriting.update) {
        contest = contest_of(destination.earlier().value());
        parser.parse();  // again, so that the flags given win over the manifest
    }
    read_what_is_named(flags, contest);
    return finding_if(!pack(contest, destination, flags.timing));
}

}  // namespace swanlake
