#pragma once

#include "tools/judge/judge.hpp"

namespace swanlake {

// All that one student has handed in.
struct HandIn {
    struct Source {
        std::string shown;
        std::string text;
    };

    std::string shown;
    bool is_folder = false;
    Tree tree;                              // of the folder
    std::map<std::string, Source> sources;  // and headers, by their paths in the hand-in
    Strings others;
    std::string obstacle;

    // A file, or a folder or zip with all in it. `files` has the entry itself under the name "", or
    // else what is below it. It keeps no error from the rest of the class.
    void add(const fs::path& shown_as, const fs::path& name, const Tree& files);
    void absorb(HandIn more);

    // Each with the files that it is built with. If there is none, one that says why.
    [[nodiscard]] std::vector<ProgramSpec> programs(const ProgramSpec& model,
                                                    Strings& unused) const;

private:
    void add_file(const fs::path& shown_as, const fs::path& name, const fs::path& path, int depth);
    // No link may lead out of `folder`, if they are in one.
    void add_all(const fs::path& shown_as, const fs::path& name, const Tree& files, int depth,
                 const fs::path& folder = {});
};

// What a system or an editor leaves about.
[[nodiscard]] bool is_clutter(const fs::path& name);

}  // namespace swanlake
