#pragma once

#include <string>
#include <vector>

#include "harness/base/zip.hpp"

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

}  // namespace swanlake
