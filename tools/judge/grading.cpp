#include <numeric>

#include "tools/judge/judge.hpp"

namespace swanlake {
namespace {

// A source may have a folder to itself, if its name is taken and has to stay, as in Java.
bool is_kept_in(std::string_view folder, const ProgramSpec& spec) {
    const fs::path home = fs::absolute(spec.text).lexically_normal().parent_path();
    const bool is_own =
        home.filename().string().starts_with(fs::path(spec.text).stem().string() + '_');
    return !spec.is_command &&
           (home.filename() == folder || (is_own && home.parent_path().filename() == folder));
}

GroupGrade grade_group(const Grade& grade, const std::vector<Case>& tests, const Subtask& subtask,
                       const std::map<std::string, Size>& scored) {
    const auto counts = [&](const auto& test) { return subtask.within({}).admits(test.second); };
    GroupGrade result{subtask, static_cast<std::size_t>(std::ranges::count_if(scored, counts))};
    for (std::size_t i = 0; i < grade.outcomes.size(); ++i) {
        if (const auto test = scored.find(tests[i].name); test == scored.end() || !counts(*test))
            continue;
        const Verdict verdict = grade.outcomes[i].verdict;
        result.passed += verdict == Verdict::AC ? 1 : 0;
        if (verdict != Verdict::AC && !result.verdict) result.verdict = verdict;
    }
    if (!grade.outcomes.empty() && result.passed == result.tests) result.verdict = Verdict::AC;
    return result;
}

}  // namespace

std::optional<Verdict> GradedProgram::verdict() const {
    if (grade) return grade->verdict();
    return build.obstacle.empty() ? std::optional(Verdict::CE) : std::nullopt;
}

int GradedProgram::points() const {
    return std::transform_reduce(groups.begin(), groups.end(), 0, std::plus(),
                                 std::mem_fn(&GroupGrade::earned));
}

int GradedProgram::most_points() const {
    return std::transform_reduce(groups.begin(), groups.end(), 0, std::plus(),
                                 std::mem_fn(&GroupGrade::points));
}

bool GradedProgram::is_as_expected() const {
    if (promised_to_fail) return grade && verdict() != Verdict::AC;
    // The packages' formats have no folder for MLE, which they count as a crash.
    return verdict() == promised.value_or(Verdict::AC) ||
           (promised == Verdict::RE && verdict() == Verdict::MLE);
}

GradedProgram entry_for(const Build& built) {
    GradedProgram entry{built};
    for (const auto& [verdict, folder] : verdict_folders) {
        if (is_kept_in(folder, built.spec)) entry.promised = verdict;
    }
    entry.promised_to_fail =
        is_kept_in(rejected_folder, built.spec) || is_kept_in(partial_folder, built.spec);
    return entry;
}

void grade_entry(GradedProgram& entry, const std::vector<Case>& tests,
                 const GradingOptions& options,
                 const std::function<void(const Grade&)>& on_outcome) {
    const auto points_are_open = [&](const Grade& so_far) {
        on_outcome(so_far);
        return std::ranges::any_of(options.subtasks, [&](const Subtask& subtask) {
            return !grade_group(so_far, tests, subtask, options.scored).verdict;
        });
    };
    entry.is_repaired = options.repairs && entry.build.repaired;
    if (entry.is_repaired) entry.build.program = entry.build.repaired;
    try {
        if (const std::optional<Program>& program = entry.build.program)
            entry.grade =
                grade(Judge(*program, options.jobs), tests, options.until, points_are_open);
    } catch (const Error& error) {
        entry.build.obstacle = entry.build.spec.text + ": " + error.what();
    }
    for (const Subtask& subtask : options.subtasks)
        entry.groups.push_back(
            grade_group(entry.grade.value_or(Grade()), tests, subtask, options.scored));
}

}  // namespace swanlake
