#include "tools/pack/contest.hpp"

#include <cstdio>

#include "lake/write.hpp"

namespace swanlake {
namespace {

constexpr std::size_t most_subtasks = 50;
constexpr int most_points = 1000;  // of a subtask

bool is_in_range(const Subtask& subtask) {
    return subtask.largest_side >= least_bound && subtask.largest_side <= judge_side_limit &&
           subtask.points >= 1 && subtask.points <= most_points;
}

void require_sound_subtasks(const std::vector<Subtask>& subtasks, int bound) {
    if (subtasks.size() > most_subtasks)
        throw Error(
            formatted("found {} subtasks, expected at most {}", subtasks.size(), most_subtasks));
    for (int below = 0; const Subtask& subtask : subtasks) {
        if (!is_in_range(subtask)) throw Error("a subtask's side or points are out of range");
        if (subtask.largest_side <= std::exchange(below, subtask.largest_side))
            throw Error(formatted(
                "two subtasks have the side {}; give each side once, with all its points", below));
    }
    if (!subtasks.empty() && subtasks.back().largest_side != bound)
        throw Error(formatted(
            "--max-side is {}, but the largest subtask has the side {}; the two must be the same",
            bound, subtasks.back().largest_side));
}

void require_one_line(const char* flag, const std::string& text) {
    constexpr std::size_t most_characters = 128;  // QDUOJ takes no more
    if (one_line(text) != text || (!text.empty() && split_words(text).empty()) ||
        characters_of(text).size() > most_characters)
        throw Error(
            formatted("{}: expected one line of at most {} characters in UTF-8, with no tab or "
                      "other control character",
                      flag, most_characters));
}

}  // namespace

int Contest::total_points() const {
    int total = 0;
    for (const Subtask& group : groups()) total += group.points;
    return total;
}

void Contest::add_drafts(const Strings& paths) {
    std::map<std::string, std::string> given;  // by language
    for (const std::string& path : paths) {
        StatementDraft draft = read_draft(path);
        if (const auto [first, is_new] = given.emplace(draft.language, path); !is_new)
            throw Error(
                formatted("{} and {} are both in the language '{}'; put each one's language in its "
                          "name, as in story.ko.md",
                          first->second, path, draft.language));
        const auto earlier = std::ranges::find(drafts, draft.language, &StatementDraft::language);
        (earlier != drafts.end() ? *earlier : drafts.emplace_back()) = std::move(draft);
    }
}

void Contest::add_programs(const Strings& accepted, const Strings& wrong) {
    std::vector<OwnProgram> given;
    for (const Strings* paths : {&accepted, &wrong}) {
        for (const std::string& path : *paths) {
            OwnProgram& program = given.emplace_back(OwnProgram{path, paths == &accepted});
            if (language_by_extension(path) != nullptr) program.source = read_file(path);
            std::erase_if(programs, [&](const OwnProgram& old) {
                return old.name() == program.name() &&
                       (old.must_pass == program.must_pass || old.source == program.source);
            });
        }
    }
    programs.insert(programs.end(), given.begin(), given.end());
}

void Contest::require_sound() const {
    require_sound_subtasks(subtasks, rules.bound());
    require_one_line("--title", title);
    require_one_line("--author", author);
    for (const Case& test : added) {
        if (!rules.admits(test.lake.size()))
            throw Error(
                formatted("the added test {} is {}, which is over the bound of {}; to do without "
                          "it, pack anew",
                          test.name, to_text(test.lake.size()), rules.bound()));
        if (!rules.admits_answer(test.answer.value()))
            throw Error(
                formatted("the added test {} has the answer 0, which counts only with --allow-zero",
                          test.name));
    }
}

std::vector<Subtask> parse_subtasks(const Strings& texts) {
    std::vector<Subtask> subtasks;
    for (const std::string& text : texts) {
        Subtask& subtask = subtasks.emplace_back();
        int length = 0;
        std::sscanf(text.c_str(), "%5d:%5d%n", &subtask.largest_side, &subtask.points, &length);
        if (length != std::ssize(text) || !is_in_range(subtask))
            throw Error(
                formatted("--subtask: found '{}', expected SIDE:POINTS with a side from {} to {} "
                          "and whole points from 1 to {}, such as 300:30",
                          text, least_bound, judge_side_limit, most_points));
    }
    std::ranges::sort(subtasks, {}, &Subtask::largest_side);
    return subtasks;
}

}  // namespace swanlake
