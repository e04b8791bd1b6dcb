
#include <algorithm>

#include "harness/explain/steps.hpp"

namespace swanlake {
namespace {

Strings marked_lines(const Hunk& hunk) {
    const auto [old, fresh] = std::ranges::mismatch(hunk.before, hunk.after);
    const auto [old_end, fresh_end] =
        std::mismatch(hunk.before.rbegin(), std::reverse_iterator(old), hunk.after.rbegin(),
                      std::reverse_iterator(fresh));
    Strings lines;
    for (auto line = hunk.before.begin(); line != old_end.base(); ++line)
        lines.push_back((line < old ? ' ' : '-') + *line);
    for (auto line = fresh; line != hunk.after.end(); ++line)
        lines.push_back((line < fresh_end.base() ? '+' : ' ') + *line);
    return lines;
}

Strings without_shared_indent(Strings diff) {
    std::size_t shared = std::string::npos;
    for (std::string& line : diff) {
        line = replace_all(line, "\t", "    ");
        if (!line.starts_with('@')) shared = std::min(shared, line.find_first_not_of(' ', 1));
    }
    for (std::string& line : diff) {
        if (!line.starts_with('@') && shared < line.size()) line.replace(1, shared - 1, "   ");
    }
    return diff;
}

}  // namespace

Strings diff_of(const std::vector<Hunk>& hunks) {
    Strings diff;
    for (const Hunk& hunk : hunks) {
        if (!diff.empty()) diff.push_back(formatted("@@ line {}", hunk.line));
        std::ranges::copy(marked_lines(hunk), std::back_inserter(diff));
    }
    return without_shared_indent(diff);
}

Strings undoing_of(std::string_view unified_diff) {
    Strings diff;
    std::size_t change = 0;  // where the lines that are being changed start
    for (const std::string& line : lines_of(unified_diff)) {
        if (line.starts_with('+')) {
            diff.insert(diff.begin() + static_cast<std::ptrdiff_t>(change++), '-' + line.substr(1));
        } else if (line.starts_with('-')) {
            diff.push_back('+' + line.substr(1));
        } else {
            if (!line.starts_with('@') || !diff.empty())
                diff.push_back(line.starts_with('@') ? "@@" : line);
            change = diff.size();
        }
    }
    return without_shared_indent(diff);
}

}  // namespace swanlake
