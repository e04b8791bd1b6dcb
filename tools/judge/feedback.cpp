#include <algorithm>
#include <set>

#include "harness/picture/picture.hpp"
#include "lake/named.hpp"
#include "lake/write.hpp"
#include "tools/judge/judge.hpp"

namespace swanlake {
namespace {

Failure smallest_failure(const GradedProgram& entry, const std::vector<Case>& tests,
                         const ExplainOptions& options) {
    const std::vector<Outcome>& outcomes = entry.grade->outcomes;
    std::optional<Failure> failure;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const bool is_smaller =
            !failure || tests[i].lake.size().cells() < failure->found.lake.size().cells();
        if (outcomes[i].verdict != Verdict::AC && is_smaller) failure = {tests[i], outcomes[i]};
    }
    const Judge judge(entry.build.program.value(), options.jobs);
    return shrink_failure(judge, failure.value(), options.rules).value_or(*failure);
}

Document lake_section(const Failure& failure, const std::string& name) {
    const auto& [found, outcome] = failure;
    Document page;
    page.heading(2, "A lake on which it fails")
        .line("{} on this {} lake: {}.", name_of(outcome.verdict), to_text(found.lake.size()),
              detail(outcome));
    found.lake.size().cells() <= Judge::tiny_cells
        ? page.code(to_text(found.lake))
        : page.gap().line("The lake is in the file {}.in.", name);
    page.gap().line("The swans meet on day {}.", outcome.expected);
    return page.image("The lake as it melts", name + ".png").append(last_words(outcome));
}

Document cause_section(const Program& program, const Failure& failure,
                       const ExplainOptions& options) {
    const Explanation explanation = explain(program, failure, options);
    Document why;
    for (const Finding& finding : explanation.findings) why.append(report_of(finding, true));
    why.append(closing_words(explanation, true, options.seconds));
    return why.empty() ? why : Document().heading(2, "Why").append(why);
}

}  // namespace

Strings page_names(const std::vector<ProgramSpec>& specs) {
    constexpr int most_columns = 60;
    std::string shared = specs.front().text;
    for (const ProgramSpec& spec : specs) {
        shared.erase(std::ranges::mismatch(shared, spec.text).in1, shared.end());
        shared.erase(shared.rfind('/') + 1);
    }
    Strings names;
    std::set<std::string> taken;  // whatever the file system makes of capitals
    for (const ProgramSpec& spec : specs) {
        std::string plain =
            replace_all(one_line(spec.text.substr(shared.size())), "_assignsubmission_file", "");
        // The student's name is at the start, and the file's at the end.
        if (width_of(plain) > most_columns)
            plain = printable(composed(plain), 24) + tail_within(plain, 36).substr(3);
        const auto is_odd = [](unsigned char c) {
            return c < 0x80 && std::isalnum(c) == 0 && c != '.' && c != '_';
        };
        std::ranges::replace_if(plain, is_odd, '-');
        plain.erase(0, plain.find_first_not_of(".-"));
        if (plain.empty()) plain = "program";
        std::string name = plain;
        for (int n = 2; !taken.insert(lower_case(name)).second; ++n)
            name = formatted("{}-{}", plain, n);
        names.push_back(name);
    }
    return names;
}

void require_room_for_feedback(const fs::path& folder, const std::vector<ProgramSpec>& specs,
                               bool force) {
    if (fs::exists(folder) && !fs::is_directory(folder))
        throw Error(folder.string() + ": is a file, expected a folder for the feedback");
    fs::create_directories(folder);
    for (const std::string& name : page_names(specs)) {
        for (const char* extension : {".md", ".in", ".png"})
            require_free(folder / (name + extension), force);
    }
}

void write_feedback(const fs::path& folder, const std::vector<GradedProgram>& entries,
                    const std::vector<Case>& tests, const ExplainOptions& options, bool force) {
    std::vector<ProgramSpec> specs(entries.size());
    std::ranges::transform(entries, specs.begin(),
                           [](const GradedProgram& entry) { return entry.build.spec; });
    const Strings names = page_names(specs);
    int pages = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const std::string stem = folder / names[i];
        progress(i, entries.size());
        if (entries[i].verdict().value_or(Verdict::AC) == Verdict::AC && !entries[i].is_repaired) {
            if (fs::exists(stem + ".md"))
                note(stem + ".md is from an earlier run, and was left as it is");
            continue;
        }
        const GradedProgram& entry = entries[i];
        Document page;
        page.heading(1, names[i]);
        if (entry.grade) {
            page.verdict(
                entry.grade->verdict(),
                formatted(": {}it passes {} of the {} run.",
                          entry.is_repaired ? "once repaired, " : "", entry.grade->passed(),
                          counted(entry.grade->outcomes.size(), "test")));
        } else {
            page.verdict(Verdict::CE, ": it does not compile.");
            if (!entry.build.repaired) page.code(failure(entry.build));
        }
        page.gap().append(conditions(entry.limits(), {}));
        const Strings changes = advice(entry.build.needed);
        if (!changes.empty()) page.heading(2, "What to change");
        for (const std::string& change : changes) page.gap().line("I{}.", change.substr(1));
        // A lake says nothing about a program that never gets to read it.
        if (entry.grade && entry.verdict() != Verdict::AC &&
            (entry.is_repaired || entry.build.what_to_change().empty())) {
            note("looking for the cause in " + entry.build.spec.text);
            const Failure smallest = smallest_failure(entry, tests, options);
            const Scene scene(smallest.found.lake);
            save_file(stem + ".in", to_text(smallest.found.lake), force);
            save_file(stem + ".png", draw_png(scene, scene.telling_days(3)), force);
            page.append(lake_section(smallest, names[i]));
            page.append(cause_section(*entry.build.program, smallest, options));
        }
        save_file(stem + ".md", page.markdown(), force);
        ++pages;
    }
    note(formatted("wrote {} of feedback in {}", counted(pages, "page"), folder.string()));
}

}  // namespace swanlake
