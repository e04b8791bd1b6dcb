#pragma once

#include <memory>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/cases/rules.hpp"
#include "lake/source.hpp"

namespace swanlake {

// A file that may have been unpacked or generated, and what the user knows it as.
struct FoundFile {
    fs::path path;
    std::string shown;

    // Calls reader(source), whose errors name the file as the user knows it.
    auto read(const auto& reader) const {
        Source source(path);
        if (path != "-") source.rename(shown);
        return reader(source);
    }
};

struct TestFile {
    FoundFile input;
    std::string name;  // below the folder that was given
    std::vector<FoundFile> answers = {};
};

// A subtask of one of our packages.
struct ListedGroup : Subtask {
    Strings tests;  // as FoundFile::shown
};

struct Listing {
    std::string path;
    bool is_one_file = false;
    std::vector<TestFile> tests = {};                 // in natural order
    Strings passed_over = {};                         // names below the folder
    std::vector<std::shared_ptr<Scratch>> made = {};  // holds what was unpacked or generated
    // From the manifest, if this is one of our packages.
    int bound = judge_side_limit;
    std::vector<ListedGroup> groups = {};
};

// The tests in a folder or a zip, at any depth. Any other file, or "-", stands for itself.
[[nodiscard]] Listing find_tests(const fs::path& path);

}  // namespace swanlake
