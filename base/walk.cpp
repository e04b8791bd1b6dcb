#include <algorithm>
#include <deque>
#include <set>

#include "base/files.hpp"
#include "lake/lake.hpp"

namespace swanlake {

bool is_hidden(const fs::path& name) {
    return std::any_of(name.begin(), name.end(), [](const fs::path& part) {
        return part.string().starts_with('.') && part != "." && part != "..";
    });
}

Tree walk(const fs::path& folder) {
    std::set<fs::path> entered;  // or above the start, where a link would lead to everything
    for (fs::path above = fs::canonical(folder); above.has_relative_path();)
        entered.insert(above = above.parent_path());
    Tree tree;
    std::size_t entries = 0;
    for (std::deque<std::string> waiting{""}; !waiting.empty();) {
        const std::string prefix = std::move(waiting.front());
        waiting.pop_front();
        const fs::path path = folder / prefix;
        std::error_code error;
        if (is_hidden(prefix) || !entered.insert(fs::canonical(path, error)).second) {
            tree[prefix] = path;
            continue;
        }
        for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
            if (++entries > most_entries)
                throw Error(
                    formatted("{}: holds over {} files, the limit", folder.string(), most_entries));
            const std::string name = prefix + entry.path().filename().string();
            std::error_code leads_nowhere;
            if (!entry.is_directory(leads_nowhere)) {
                tree[name] = entry.path();
            } else {  // links come last, so that a folder goes by its own name if it can
                waiting.insert(entry.is_symlink() ? waiting.end() : waiting.begin(), name + '/');
            }
        }
        if (error) throw Error(formatted("{}: {}", path.string(), error.message()));
    }
    return tree;
}

Strings unused_names(const Tree& tree, const Strings& used) {
    const std::set<std::string> sorted(used.begin(), used.end());
    const auto is_used = [&](const std::string& part) {
        const auto next = sorted.lower_bound(part);
        return next != sorted.end() &&
               (part.ends_with('/') ? next->starts_with(part) : *next == part);
    };
    Strings unused;
    for (const auto& [name, file] : tree) {
        // The first of "a/", "a/b/" and "a/b/c" that is not used, or else the last.
        std::string part;
        do {
            part = name.substr(0, std::min(name.find('/', part.size()), name.size()) + 1);
        } while (part != name && is_used(part));
        if (!is_used(part) && (unused.empty() || unused.back() != part)) unused.push_back(part);
    }
    return unused;
}

}  // namespace swanlake
