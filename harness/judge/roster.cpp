#include "harness/judge/roster.hpp"

#include "harness/base/walk.hpp"

namespace swanlake {
namespace {

std::optional<Verdict> promised_by_folder(const ProgramSpec& spec) {
    const fs::path folder = fs::absolute(spec.text).lexically_normal().parent_path().filename();
    for (const auto& [verdict, name] : verdict_folders) {
        if (!spec.is_command && folder == name) return verdict;
    }
    return std::nullopt;
}

}  // namespace

Roster with_folders_opened(const std::vector<ProgramSpec>& given) {
    Roster roster;
    for (const ProgramSpec& spec : given) {
        if (spec.is_command || !fs::is_directory(spec.text)) {
            roster.specs.push_back(spec);
            continue;
        }
        const Tree tree = walk(spec.text);
        Strings sources;
        for (const auto& entry : tree) {
            if (!is_hidden(entry.first) && language_by_extension(entry.first) != nullptr)
                sources.push_back(entry.first);
        }
        if (sources.empty())
            throw Error(spec.text + ": holds no source file with a known extension");
        std::ranges::sort(sources, natural_less);
        for (const std::string& name : sources) {
            ProgramSpec& added = roster.specs.emplace_back(spec);
            added.text = fs::path(spec.text) / name;
            // In a mixed folder, --language pypy is not meant for the files in C++.
            if (!spec.language.empty() && !takes_extension(spec.language, name))
                added.language.clear();
        }
        for (const std::string& name : unused_names(tree, sources))
            roster.passed_over.push_back(fs::path(spec.text) / name);
    }
    return roster;
}

std::optional<Verdict> Entry::verdict() const {
    if (grade) return grade->verdict();
    return build.obstacle.empty() ? std::optional(Verdict::CE) : std::nullopt;
}

bool Entry::is_as_expected() const {
    // The packages' formats have no folder for MLE, which they count as a crash.
    return verdict() == promised.value_or(Verdict::AC) ||
           (promised == Verdict::RE && verdict() == Verdict::MLE);
}

std::vector<Entry> grade_all(const std::vector<Build>& builds, const std::vector<Case>& tests,
                             int jobs, Until until, Progress progress) {
    std::vector<Entry> entries;
    for (const Build& built : builds) {
        const Progress own = progress.part(entries.size(), builds.size());
        Entry& entry = entries.emplace_back(Entry{built, {}, promised_by_folder(built.spec)});
        try {
            if (built.program)
                entry.grade = grade(Examiner(*built.program, jobs), tests, until, own);
        } catch (const Error& error) {
            entry.build.obstacle = built.spec.text + ": " + error.what();
        }
    }
    return entries;
}

}  // namespace swanlake
