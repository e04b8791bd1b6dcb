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

// `words` has words_in() of each source, by its name.
bool refers_to(const Files& words, const std::string& user, const fs::path& used) {
    const bool is_a_package = used.stem() == "__init__" || used.stem() == "index";
    const std::string word = is_a_package ? used.parent_path().filename() : used.stem();
    return user != used && go_together(user, used) &&
           contains_any(words.at(user), {' ' + word + ' '});
}

Strings mains_among(const Files& words) {
    Strings candidates;
    for (const auto& [name, text] : words) {
        if (!is_header(name)) candidates.push_back(name);
    }
    Strings mains;
    std::ranges::copy_if(candidates, std::back_inserter(mains), [&](const std::string& name) {
        if (!is_script(name)) return contains_any(words.at(name), {" main ( ", " _tmain ( "});
        return std::ranges::none_of(
            candidates, [&](const std::string& user) { return refers_to(words, user, name); });
    });
    // A source that belongs to no program gets a row, which says what it lacks.
    const Strings found = mains;
    for (const std::string& name : candidates) {
        const auto owns_it = [&](const std::string& main) { return go_together(main, name); };
        if (std::ranges::none_of(found, owns_it)) mains.push_back(name);
    }
    return mains;
}

// A source goes with the nearest programs. Only in Java may one program use another.
bool is_built_with(const std::string& main, const std::string& name, const Strings& mains,
                   const Files& words) {
    if (std::ranges::count(mains, name) > 0)
        return refers_to(words, main, name) && !is_script(name) && main.ends_with(".java");
    const auto is_nearer = [&](const std::string& rival) {
        return go_together(rival, name) && shared_folders(rival, name) > shared_folders(main, name);
    };
    return go_together(main, name) && std::ranges::none_of(mains, is_nearer);
}

}  // namespace

bool is_clutter(const fs::path& name) {
    return is_hidden(name) ||
           contains_any('/' + name.string() + '/',
                        {"/__MACOSX/", "/Thumbs.db/", "/desktop.ini/", "/CMakeFiles/",
                         "/node_modules/", "/site-packages/", "/venv/", "/__pycache__/"});
}

void HandIn::add(const fs::path& shown_as, const fs::path& name, const Tree& files) try {
    shown = shown_as;
    const fs::path path = files.contains("") ? files.at("") : "";
    if (!path.empty() && !fs::is_directory(path)) return add_file(shown_as, name, path, 0);
    tree = path.empty() ? files : walk(path);
    is_folder = true;
    add_all(shown_as, "", tree, 1, path.empty() ? path : fs::canonical(path) / "");
} catch (const std::runtime_error& error) {
    obstacle = error.what();
}

void HandIn::add_all(const fs::path& shown_as, const fs::path& name, const Tree& files, int depth,
                     const fs::path& folder) {
    for (const auto& [rest, file] : files) {
        if (rest.ends_with('/') || is_clutter(rest) || rest.starts_with('/') ||
            contains_any('/' + rest, {"/../"}))
            continue;
        if (!folder.empty() && !fs::weakly_canonical(file).string().starts_with(folder.string())) {
            others.push_back(rest + " (a link that leads outside)");
            continue;
        }
        const std::string plain = is_utf8(rest) ? rest : as_utf8(rest);
        if (plain != rest)
            note(
                formatted("{}: holds a name that is not UTF-8, shown here as {}; ask for names in "
                          "English letters",
                          shown_as.string(), plain));
        add_file(shown_as / plain, name / plain, file, depth);
    }
}

void HandIn::add_file(const fs::path& shown_as, const fs::path& name, const fs::path& path,
                      int depth) try {
    constexpr int most_zips_in_zips = 3;
    if (has_zip_name(name) && depth <= most_zips_in_zips) {
        const Scratch scratch;
        add_all(shown_as, name, unpack_zip(path, scratch.path(), shown_as), depth + 1);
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
    const bool has_a_solution = std::ranges::any_of(sources, [](const auto& source) {
        return !is_header(source.first) && !is_for_a_tool(source.first);
    });
    Files words;
    for (const auto& [name, source] : sources) {
        if (has_a_solution && is_for_a_tool(name)) {
            unused.push_back(source.shown);
        } else {
            words[name] = words_in(source.text, is_script(name));
        }
    }
    const Strings mains = mains_among(words);
    std::vector<ProgramSpec> specs;
    for (const std::string& main : mains) {
        ProgramSpec& spec = specs.emplace_back(model);
        spec.text = sources.at(main).shown;
        spec.source = sources.at(main).text;
        spec.stands_alone = true;
        // In a mixed folder, --language pypy is not meant for the files in C++.
        if (!spec.language.empty() && !takes_extension(spec.language, main)) spec.language.clear();
        const fs::path folder = fs::path(main).parent_path();
        for (const auto& [name, source] : sources) {
            if (words.contains(name) && is_built_with(main, name, mains, words))
                spec.companions[fs::path(name).lexically_proximate(folder)] = source.text;
        }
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
