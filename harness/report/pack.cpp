#include "harness/report/page.hpp"
#include "harness/report/shell.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake::report {
namespace {

std::string dmoj_steps(const Contest& contest, const std::string& language) {
    return formatted(
        "copy the folder to the DMOJ judge by hand. On the site, tick 'manually managed'{}, or it "
        "rewrites init.yml. Enter setter/statement.{}.md with its pictures, {:g} s, and {} as the "
        "memory, "
        "which is in kilobytes",
        contest.subtasks.empty() ? "" : " (and 'allows partial points')", language,
        contest.limits.seconds, contest.limits.memory_mb * 1024);
}

std::string caveat_text(const Caveat& caveat, const Contest& contest) {
    const std::string subjects = one_line(joined(caveat.subjects, ", "));
    switch (caveat.kind) {
        case Caveat::folder_is_no_id:
            return "this judge takes the folder's name as the problem's id; use only lower-case "
                   "letters and digits, as in 'swan'";
        case Caveat::wants_a_zip:
            return "this judge takes a zip and not a folder; for one, give -o a name that ends in "
                   ".zip";
        case Caveat::points_are_not_100:
            return formatted("the subtasks add up to {} points, not 100", contest.total_points());
        case Caveat::limits_too_tight:
            return "under 0.5 s or 64 MB, the accepted submissions may not pass";
        case Caveat::slow_submissions_left_out:
            return formatted(
                "with sides of up to {} and {:g} s, these slow methods may pass, so they are left "
                "out: {}",
                contest.rules.bound(), contest.limits.seconds, subjects);
        case Caveat::naive_earns_nothing:
            return "the naive method is too slow even for the first subtask; a side of 300 lets it "
                   "earn points";
        case Caveat::set_aside:
            return "this judge has one time limit for all languages, so the solutions that need "
                   "their language's "
                   "allowance are in setter/submissions/: " +
                   subjects;
        case Caveat::raises_the_limit:
            return "these pass, but by less of a margin than this judge wants, so it may complain "
                   "or raise the limit: " +
                   subjects;
        case Caveat::not_shipped:
            return "tried, but neither shipped nor remembered, as no source file with a known "
                   "extension: " +
                   subjects;
        case Caveat::borrows_format:
            return formatted(
                "your statement ({}) lacks a heading 'Input' or 'Output', so ours is used for that "
                "part",
                subjects);
        case Caveat::unknown_blank:
            return "your statement (" + subjects +
                   ") still has '{{' in it; only {{max_side}}, {{time_limit}} and {{memory_limit}} "
                   "are filled in";
        case Caveat::no_font:
            return formatted(
                "the PDF in '{}' is left out, since no installed font has '{}'; install one, such "
                "as "
                "fonts-nanum or fonts-noto-cjk, and pack again with --update",
                caveat.subjects[0], caveat.subjects[1]);
        case Caveat::built_in_statement_stands_in:
            return "CMS needs a PDF, so for now it is our English statement, under our title";
        case Caveat::tex_needs_a_font:
            return formatted(
                "the judge's PDF of the statement ({}) leaves out Korean and Chinese, unless it is "
                "made by LuaTeX "
                "with Nanum Gothic or Noto Sans CJK installed; attachments/ has the whole "
                "statement as HTML",
                subjects);
        case Caveat::dmoj_takes_no_limits: return dmoj_steps(contest, subjects);
        case Caveat::tests_thinned_out:
            return formatted(
                "Hydro allows 100 cases and 60 s in all, so {} tests that no known fault needs are "
                "left out",
                subjects);
        case Caveat::small_cases_get_less_time:
            return formatted(
                "to fit Hydro's 60 s in all, in which Java counts double, small cases get less "
                "time, down to {} ms",
                subjects);
        case Caveat::java_gets_no_more_time:
            return "to fit Hydro's 60 s in all, Java and Kotlin get no more time than C++";
        case Caveat::over_hydros_limits:
            return "Hydro's judge refuses over 60 s for all tests together, or over 512 MB, unless "
                   "the domain is trusted";
        case Caveat::kattis_derives_the_limit:
            return formatted(
                "this format has no time limit: Kattis sets {:g} times the slowest accepted run, "
                "rounded up to whole seconds",
                kattis_multiplier(contest.limits));
        case Caveat::bapctools_does_not_score:
            return "the subtasks follow the 2025-09 specification, but BAPCtools does not read "
                   "their scores yet, and reports an error";
        case Caveat::hustoj_sums_the_times:
            return "upload problem.xml. By default HUSTOJ's time limit is for all tests together; "
                   "set "
                   "OJ_TIME_LIMIT_TO_TOTAL=0 in its judge.conf";
    }
    return "";
}

std::string objection_text(const Objection& objection) {
    if (!objection.failure)
        return line(
            "{} is given as wrong, but it passes every test, and a search found no lake that stops "
            "it",
            objection.program);
    const Case& lake = *objection.lake;
    std::string page = line("{} is given as accepted, but gets {} on test {} ({}): {}",
                            objection.program, name_of(objection.failure->verdict), objection.test,
                            to_text(lake.lake.size()), detail(*objection.failure));
    if (lake.recipe || lake.lake.size().cells() <= Examiner::tiny_cells)
        page += line("  {}", lake.recipe ? origin(lake) : printf_command(lake.lake));
    return page + last_words(*objection.failure);
}

std::string changes_text(const PackChanges& changes) {
    const auto listed = [](std::string_view what, const Strings& names) {
        return names.empty() ? "" : line("{}: {}", what, joined(names, ", "));
    };
    // A repository or an editor may keep thousands of files in a hidden folder.
    Strings added;
    for (const std::string& name : changes.kept_added) {
        const std::size_t slash = name.starts_with('.') ? name.find('/') : std::string::npos;
        const std::string shown = slash != std::string::npos ? name.substr(0, slash + 1) : name;
        if (added.empty() || added.back() != shown) added.push_back(shown);
    }
    return listed("kept as you edited it", changes.kept_edited) +
           listed("kept as you added it", added) +
           listed("left out, as you deleted it", changes.left_deleted) +
           listed("written again, as it was missing", changes.restored);
}

}  // namespace

std::string text(const Pack& pack, const PackOptions& options) {
    std::string page;
    for (const Objection& objection : pack.objections) page += objection_text(objection);
    if (!page.empty()) return page + line("nothing was written");
    for (const auto& [program, lake, test] : pack.reinforcements)
        page += line("{} passed every test, so test {} ({}) was added to stop it", program, test,
                     to_text(lake.lake.size()));
    for (const auto& [program, verdict] : pack.verdicts)
        page += line("{}: {}", program, name_of(verdict));
    for (std::size_t group = 0; const Subtask& subtask : options.contest.subtasks) {
        page += line("subtask {}: sides up to {}, {}, {} tests", group + 1, subtask.largest_side,
                     counted(subtask.points, "point"), pack.group_sizes[group]);
        ++group;
    }
    return page + changes_text(pack.changes) +
           line("{} {}: {} format, {} tests, {} submissions",
                options.overwriting.update ? "updated" : "wrote", options.path,
                options.contest.format, pack.tests, pack.submissions);
}

Strings notes(const Pack& pack, const PackOptions& options) {
    Strings all;
    for (const Build& built : pack.timing ? pack.timing->not_built : std::vector<Build>{})
        all.push_back("not timed: " + failure(built));
    if (const std::string warning = python_warning(options.contest); !warning.empty())
        all.push_back(warning);
    if (!pack.objections.empty()) return all;
    for (const auto& [name, twin] : pack.duplicates)
        all.push_back(formatted("{}: left out, since test {} is the same lake", name, twin));
    for (const Caveat& caveat : pack.caveats) all.push_back(caveat_text(caveat, options.contest));
    if (const PackChanges& changes = pack.changes; !changes.backup.empty())
        all.push_back(formatted(
            "the earlier pack is kept as {}, since {}", changes.backup,
            changes.replaced.empty()
                ? "its manifest is of version 1, and cannot tell whether you have edited it"
                : "you have edited " + one_line(joined(changes.replaced, ", "))));
    if (!options.contest.seed)
        all.emplace_back(
            "these tests are public: anyone can generate them. For secret ones, pass --seed with a "
            "large number of your own");
    return all;
}

}  // namespace swanlake::report
