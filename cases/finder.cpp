#include <algorithm>

#include "base/console.hpp"
#include "cases/loader.hpp"

namespace swanlake {
namespace {

// Its answer may lie beside it.
TestFile single_test(const fs::path& path) {
    TestFile test{{path, path}, path.filename()};
    Strings names;
    std::error_code unreadable;
    if (fs::is_regular_file(path)) {
        for (const fs::path& other :
             fs::directory_iterator(fs::absolute(path).parent_path(), unreadable))
            names.push_back(other.filename());
    }
    for (const Pairing& pairing : pair_names(names)) {
        if (pairing.input != test.name) continue;
        for (const std::string& name : pairing.answers)
            test.answers.push_back({path.parent_path() / name, path.parent_path() / name});
    }
    return test;
}

const fs::path& new_folder(Listing& listing) {
    return listing.made.emplace_back(std::make_shared<Scratch>())->path();
}

}  // namespace

Listing find_tests(const fs::path& path) {
    Listing listing{path};
    listing.is_one_file = !fs::is_directory(path) && !has_zip_name(path);
    if (listing.is_one_file) {
        listing.tests = {single_test(path)};
        return listing;
    }
    Tree tree = fs::is_directory(path) ? walk(path) : unpack_zip(path, new_folder(listing));
    const auto found = [&](const std::string& name) {
        return FoundFile{tree.at(name), path / fs::path(name).relative_path()};
    };
    const std::vector<Manifest> manifests = find_manifests(tree, path);
    for (const Manifest& manifest : manifests) complete_tests(manifest, new_folder(listing), tree);
    if (manifests.size() == 1) listing.package = manifests[0];
    if (manifests.size() > 1)
        note(listing.path +
             ": holds several packages, so the limits and subtasks of none are used");

    Strings used;  // a package's own statements and programs are no surprise either
    for (const Manifest& manifest : manifests) {
        for (const std::string& name : manifest.files) used.push_back(manifest.root + name);
    }
    Strings names;
    for (const auto& entry : tree) {
        if (!is_hidden(entry.first) && !entry.first.ends_with('/')) names.push_back(entry.first);
    }
    for (const auto& [input, answers, likelihood] : pair_names(names)) {
        if (likelihood != Likelihood::sure &&
            !holds_a_lake(tree.at(input), likelihood == Likelihood::possible))
            continue;
        TestFile& test = listing.tests.emplace_back(TestFile{found(input), input});
        for (const std::string& name : answers) test.answers.push_back(found(name));
        used.push_back(input);
        used.insert(used.end(), answers.begin(), answers.end());
    }
    if (listing.tests.empty())
        throw Error(listing.path +
                    ": holds no test, expected lakes with names such as 1.in or input1.txt");
    std::ranges::sort(listing.tests, natural_less, &TestFile::name);
    listing.passed_over = unused_names(tree, used);
    return listing;
}

}  // namespace swanlake
