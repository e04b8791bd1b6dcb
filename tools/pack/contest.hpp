#pragma once

#include "cases/case.hpp"
#include "harness/toolchain/toolchain.hpp"

namespace swanlake {

// The name by which a statement can place our picture of the melt.
inline constexpr std::string_view melting_picture = "melting.png";

// A statement as it was written, in Markdown, before anything is filled in.
struct StatementDraft {
    std::string language;  // as in "ko"
    std::string text;
    Files pictures = {};  // by the names that the text gives them
};

// In English, then Korean.
[[nodiscard]] std::vector<StatementDraft> built_in_drafts();

// The language is that in a name such as story.ko.md, or else follows from the letters.
[[nodiscard]] StatementDraft read_draft(const fs::path& path);

// Korean, Chinese or Japanese, for which the usual fonts have nothing.
[[nodiscard]] bool is_east_asian(int code);
[[nodiscard]] bool is_hangul(int code);

// One of the files that cmake/tools.cmake embeds for packages.
[[nodiscard]] std::string packed_file(std::string_view name);

// Fills the blanks of a pattern that is not a literal.
[[nodiscard]] std::string filled(std::string_view pattern, const auto&... values) {
    return formatted_with(pattern, fmt::make_format_args(values...));
}

// One of the setter's solutions.
struct OwnProgram {
    std::string path;  // as given, or only the file's name once it comes from a manifest
    bool must_pass = false;
    std::optional<std::string> source = {};  // nothing for an executable, which is not shipped
    std::optional<Program> program = {};

    [[nodiscard]] std::string name() const { return fs::path(path).filename(); }
};

// All that a setter has chosen or brought. The manifest holds it whole, so that an update needs
// none of the files that it came from.
struct Contest {
    std::string format = "plain";
    std::optional<std::uint64_t> seed = {};
    Limits limits = {};
    Rules rules{.largest_side = judge_side_limit};
    std::vector<Subtask> subtasks = {};  // by side
    std::string title = {};
    std::string author = {};
    std::string uuid = {};  // once it has been packed
    std::vector<StatementDraft> drafts = {};
    std::vector<Case> added = {};
    std::vector<OwnProgram> programs = {};
    int jobs = default_jobs();  // which changes nothing in the package, and is not stored

    // Without subtasks, there is one for all the points.
    [[nodiscard]] std::vector<Subtask> groups() const {
        return subtasks.empty() ? std::vector<Subtask>{{rules.bound(), 100}} : subtasks;
    }
    [[nodiscard]] int total_points() const;
    [[nodiscard]] std::string credited() const {
        return !author.empty() ? author : (drafts.empty() ? "swanlake" : "the problem setter");
    }

    // Each takes the place of any earlier one in the same language, or of the same name.
    void add_drafts(const Strings& paths);
    void add_programs(const Strings& accepted, const Strings& wrong);

    // Throws if the settings are out of range, or do not go together.
    void require_sound() const;
};

// From "300:30". They come back in order of side.
[[nodiscard]] std::vector<Subtask> parse_subtasks(const Strings& texts);

// In hex, as sha256sum prints it.
[[nodiscard]] std::string sha256(std::string_view bytes);

// A UUID of version 5, so the same name gives the same one.
[[nodiscard]] std::string uuid_named(std::string_view name);

[[nodiscard]] std::string to_base64(std::string_view bytes);
[[nodiscard]] std::string from_base64(const std::string& text);

}  // namespace swanlake
