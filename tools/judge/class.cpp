#include "tools/judge/hand_in.hpp"

namespace swanlake {
namespace {

// Canvas and older Moodles export no folders: each file's name starts with its student.
std::pair<std::string, std::string> student_and_file(const std::string& name) {
    const Strings parts = split_at('_', name);
    const auto is_number = [&](std::size_t i) {
        return !parts[i].empty() && parts[i].find_first_not_of("0123456789") == std::string::npos;
    };
    for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
        const bool is_moodle = parts[i + 1] == "assignsubmission" && i + 3 < parts.size();
        if (!is_number(i) || (!is_number(i + 1) && !is_moodle)) continue;
        const auto at = parts.begin() + static_cast<std::ptrdiff_t>(i);
        const fs::path file = joined({at + (is_moodle ? 3 : 2), parts.end()}, "_");
        // Canvas numbers a file that is handed in again.
        std::string stem = file.stem();
        if (!is_moodle && stem.size() > 2 && stem.end()[-2] == '-' &&
            std::isdigit(stem.back()) != 0)
            stem.resize(stem.size() - 2);
        return {joined({parts.begin(), at + 1}, "_"), stem + file.extension().string()};
    }
    return {name, name};
}

bool holds_verdict_folders(const std::string& name, const Tree& below) {
    const auto has_one = [](const std::string& path) {
        const auto passes_through = [&](std::string_view folder) {
            return contains_any('/' + path, {formatted("/{}/", folder)});
        };
        return passes_through(rejected_folder) || passes_through(partial_folder) ||
               std::ranges::any_of(verdict_folders,
                                   [&](const auto& named) { return passes_through(named.second); });
    };
    return has_one(name + '/') ||
           std::ranges::any_of(below, [&](const auto& file) { return has_one(file.first); });
}

// One level of a folder or of a zip's tree. An entry's own file is under the name "".
std::map<std::string, Tree> entries_of(const Tree& tree) {
    std::map<std::string, Tree> entries;
    for (const auto& [name, file] : tree) {
        const std::size_t slash = std::min(name.find('/'), name.size());
        entries[name.substr(0, slash)][name.substr(std::min(slash + 1, name.size()))] = file;
    }
    return entries;
}

// What is the teacher's own, such as the tests or the sheet, is no entry.
bool is_ours(const fs::path& path) {
    std::error_code absent;
    return std::ranges::count(hidden_paths(), fs::canonical(path, absent).string()) > 0;
}

class ClassReader {
public:
    explicit ClassReader(ProgramSpec model) : model_(std::move(model)) {}

    std::vector<ProgramSpec> programs() {
        const fs::path top = model_.text;
        const Scratch scratch;
        std::map<std::string, Tree> entries;
        if (fs::is_directory(top)) {
            for (const fs::path& entry : fs::directory_iterator(top)) {
                if (!is_ours(entry)) entries[entry.filename()] = {{"", entry}};
            }
        } else {
            entries = entries_of(unpack_zip(top, scratch.path()));
            std::erase_if(entries, [](const auto& entry) { return is_clutter(entry.first); });
        }
        // Someone has zipped the class's folder.
        const bool is_wrapped = !fs::is_directory(top) && entries.size() == 1 &&
                                !entries.begin()->second.contains("") &&
                                !contains_any(entries.begin()->first, {"assignsubmission"});
        is_wrapped
            ? read(top / entries.begin()->first, entries_of(entries.begin()->second), false)
            : read(top, entries, holds_verdict_folders(fs::weakly_canonical(top).filename(), {}));
        if (!passed_over_.empty()) note("left out, as no program: " + left_out(passed_over_));
        if (specs_.empty())
            throw Error(model_.text + ": holds no source file with a known extension");
        std::ranges::sort(specs_, natural_less, &ProgramSpec::text);
        return specs_;
    }

private:
    // In a package, only the sources count.
    void read(const fs::path& folder, const std::map<std::string, Tree>& entries, bool is_package) {
        std::map<std::string, HandIn> hand_ins;
        for (const auto& [name, tree] : entries) {
            if (!is_utf8(name))
                throw Error(
                    formatted("{}: holds the name {}, which is not UTF-8. For a zip from Korean "
                              "Windows, unpack it with 'unzip -O CP949'; for a folder, run 'convmv "
                              "-r -f CP949 -t UTF-8 --notest' on it",
                              folder.string(), shell_word(name)));
            if (is_clutter(name)) {
                passed_over_.push_back(folder / name);
                continue;
            }
            const auto [student, file] = student_and_file(name);
            HandIn hand_in;
            hand_in.add(folder / name, tree.contains("") ? file : "", tree);
            if (holds_verdict_folders(name, hand_in.tree)) {
                is_package = true;
                read(folder / name, entries_of(hand_in.tree), true);
            } else {
                hand_ins[hand_in.is_folder ? name : student].absorb(std::move(hand_in));
            }
        }
        for (const auto& [student, hand_in] : hand_ins) {
            for (ProgramSpec& spec : hand_in.programs(model_, passed_over_))
                is_package && !spec.obstacle.empty() ? passed_over_.push_back(spec.text)
                                                     : specs_.push_back(std::move(spec));
        }
    }

    ProgramSpec model_;
    std::vector<ProgramSpec> specs_;
    Strings passed_over_;
};

}  // namespace

std::vector<ProgramSpec> with_classes_opened(const std::vector<ProgramSpec>& given) {
    std::vector<ProgramSpec> specs;
    for (const ProgramSpec& spec : given) {
        const bool is_class =
            !spec.is_command && (fs::is_directory(spec.text) || has_zip_name(spec.text));
        if (is_class && is_sandbox_on() && !are_programs_confined())
            throw Error(spec.text +
                        ": this kernel has no Landlock, so its programs cannot be confined. To run "
                        "them with your own rights, pass --no-sandbox");
        std::ranges::move(is_class ? ClassReader(spec).programs() : std::vector{spec},
                          std::back_inserter(specs));
    }
    // No program may pass another off as its header or module.
    for (const ProgramSpec& spec : given) {
        if (!spec.is_command && (given.size() > 1 || fs::is_directory(spec.text)))
            hide_from_programs(spec.text);
    }
    return specs;
}

}  // namespace swanlake
