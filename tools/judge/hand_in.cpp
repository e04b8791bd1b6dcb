#include "tools/judge/hand_in.hpp"

namespace swanlake {
namespace {

bool is_header(const fs::path& name) {
    return contains_any(" .h .hh .hpp .hxx .inc .ipp .tpp ",
                        {' ' + lower_case(name.extension()) + ' '});
}

bool is_script(const fs::path& name) {
    return !is_header(name) && language_by_extension(name)->idle.empty();
}

// A unit test or a tool's settings. A solution may well be called test.cpp.
bool is_for_a_tool(const fs::path& name) {
    return contains_any('/' + name.string(),
                        {"/test/", "/tests/", "/test_", "_test.", "Test.", "Tests.", ".test.",
                         ".spec.", ".config.", "/conftest.", "/setup.py"});
}

// Without comments of one line, and with each name between spaces. A bracket stays, as a word.
std::string words_in(const std::string& source, bool only_imports) {
    std::string words = " ";
    bool in_docstring = false;
    for (const std::string& line : lines_of(as_utf8(source))) {
        in_docstring ^= (line.size() - replace_all(line, R"(""")", "").size()) % 2 != 0;
        if (in_docstring) continue;
        const std::string code =
            line.substr(0, std::min(line.find("//"), only_imports ? line.find('#') : line.npos));
        const std::string first = split_words(code + " -")[0];
        if (only_imports && first != "import" && first != "from" &&
            !contains_any(code, {"require(", "import(", "from '", "from \""}))
            continue;
        for (const unsigned char c : code + ' ') {
            const bool in_name = std::isalnum(c) != 0 || c == '_' || c == '-' || c >= 0x80;
            if (!in_name && !words.ends_with(' ')) words += ' ';
            if (in_name || c == '(') words += in_name ? std::string(1, static_cast<char>(c)) : "( ";
        }
    }
    return words;
}

std::size_t shared_folders(const fs::path& a, const fs::path& b) {
    const fs::path first = a.parent_path();
    const fs::path second = b.parent_path();
    return std::distance(
        first.begin(),
        std::mismatch(first.begin(), first.end(), second.begin(), second.end()).first);
}

bool go_together(const fs::path& program, const fs::path& other) {
    const Language* const language = language_by_extension(program);
    if (is_header(other)) return language->name.starts_with('c');
    return language == language_by_extension(other) ||
           (language->name == "c++" && takes_extension("c", other));
}

}  // namespace

bool is_clutter(const fs::path& name) {
    return is_hidden(name) ||
           contains_any('/' + name.string() + '/',
                        {"/__MACOSX/", "/Thumbs.db/", "/desktop.ini/", "/CMakeFiles/",
                         "/node_modules/", "/site-packages/", "/venv/", "/__pycache__/"});
}

void HandIn::add(const fs::path& shown_as, const fs::path& name, const Tree& files, int depth) try {
    constexpr int most_zips_in_zips = 3;
    if (shown.empty()) shown = shown_as;
    const fs::path path = files.contains("") ? files.at("") : "";
    if (path.empty() || fs::is_directory(path) ||
        (has_zip_name(name) && depth <= most_zips_in_zips)) {
        const Scratch scratch;
        const bool is_zip = !path.empty() && !fs::is_directory(path);
        const Tree below = path.empty()
                               ? files
                               : (is_zip ? unpack_zip(path, scratch.path(), shown_as) : walk(path));
        if (depth == 0 && !is_zip) is_folder = true, tree = below;
        for (const auto& [rest, file] : below) {
            if (rest.ends_with('/') || is_clutter(rest) || rest.starts_with('/') ||
                contains_any('/' + rest, {"/../"}))
                continue;
            if (!is_zip && !path.empty() &&
                !fs::weakly_canonical(file).string().starts_with(
                    (fs::canonical(path) / "").string())) {
                others.push_back(rest + " (a link that leads outside)");
                continue;
            }
            const std::string plain = is_utf8(rest) ? rest : as_utf8(rest);
            if (plain != rest)
                note(
                    formatted("{}: holds a name that is not UTF-8, shown here as {}; ask for names "
                              "in English letters",
                              shown_as.string(), plain));
            add(shown_as / plain, depth == 0 && !is_zip ? fs::path(plain) : name / plain,
                {{"", file}}, depth + 1);
        }
    } else if (is_header(name) || language_by_extension(name) != nullptr) {
        if (!fs::is_regular_file(path)) throw Error(shown_as.string() + ": is no plain file");
        sources[name] = {shown_as, read_file(path)};
    } else {
        others.push_back(name);
    }
} catch (const std::runtime_error& error) {
    obstacle = error.what();
}

void HandIn::absorb(HandIn more) {
    if (shown.empty()) shown = more.shown;
    for (auto& [name, source] : more.sources) {
        const std::string free =
            sources.contains(name) ? fs::path(source.shown).filename().string() : name;
        sources[free] = std::move(source);
    }
    others.insert(others.end(), more.others.begin(), more.others.end());
    if (obstacle.empty()) obstacle = more.obstacle;
}

std::vector<ProgramSpec> HandIn::programs(const ProgramSpec& model, Strings& unused) const {
    Files words;
    for (const auto& [name, source] : sources) words[name] = words_in(source.text, is_script(name));
    const auto names = [&](const std::string& user, const fs::path& used) {
        const fs::path word = used.stem() == "__init__" || used.stem() == "index"
                                  ? used.parent_path().filename()
                                  : used.stem();
        return user != used && go_together(user, used) &&
               contains_any(words[user], {' ' + word.string() + ' '});
    };
    Strings candidates;
    for (const auto& [name, source] : sources) {
        if (!is_header(name)) candidates.push_back(name);
    }
    const bool has_a_solution = !std::ranges::all_of(candidates, is_for_a_tool);
    const auto is_left_out = [&](const std::string& name) {
        return has_a_solution && is_for_a_tool(name);
    };
    std::erase_if(candidates, is_left_out);
    Strings mains;
    std::ranges::copy_if(candidates, std::back_inserter(mains), [&](const std::string& name) {
        if (!is_script(name)) return contains_any(words[name], {" main ( ", " _tmain ( "});
        return std::ranges::none_of(candidates,
                                    [&](const std::string& user) { return names(user, name); });
    });
    // A source that belongs to no program gets a row, which says what it lacks.
    std::ranges::copy_if(
        candidates, std::back_inserter(mains), [found = mains](const std::string& name) {
            return std::ranges::none_of(
                found, [&](const std::string& main) { return go_together(main, name); });
        });

    std::vector<ProgramSpec> specs;
    for (const std::string& main : mains) {
        ProgramSpec& spec = specs.emplace_back(model);
        spec.text = sources.at(main).shown;
        spec.source = sources.at(main).text;
        spec.stands_alone = true;
        // In a mixed folder, --language pypy is not meant for the files in C++.
        if (!spec.language.empty() && !takes_extension(spec.language, main)) spec.language.clear();
        for (const auto& [name, source] : sources) {
            if (is_left_out(name)) continue;
            const auto is_nearer = [&, &file = name](const std::string& rival) {
                return go_together(rival, file) &&
                       shared_folders(rival, file) > shared_folders(main, file);
            };
            if (std::ranges::count(mains, name) > 0
                    ? names(main, name) && !is_script(name) && main.ends_with(".java")
                    : go_together(main, name) && std::ranges::none_of(mains, is_nearer))
                spec.companions[fs::path(name).lexically_proximate(fs::path(main).parent_path())] =
                    source.text;
        }
    }
    for (const auto& [name, source] : sources) {
        if (is_left_out(name)) unused.push_back(source.shown);
    }
    for (const std::string& name : specs.empty() ? Strings() : others)
        unused.push_back(fs::path(shown) / name);
    if (!specs.empty() && obstacle.empty()) return specs;
    specs.push_back({.text = shown, .limits = model.limits, .obstacle = obstacle});
    if (obstacle.empty())
        specs.back().obstacle =
            !sources.empty() ? "it has a header and no source"
            : others.empty()
                ? "it is empty"
                : "it has no source file with a known extension, only " + left_out(others);
    return specs;
}

}  // namespace swanlake
