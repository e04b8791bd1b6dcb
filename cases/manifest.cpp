#include "cases/manifest.hpp"

#include <algorithm>

#include "gen/recipe.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// From "gen ARGUMENTS > NUMBER".
std::pair<Recipe, int> read_script_line(const Strings& words) {
    constexpr int most_tests = 9999;
    if (words.size() < 4 || words[0] != "gen" || words.end()[-2] != ">")
        throw Error("expected 'gen ARGUMENTS > NUMBER'");
    const Recipe recipe = parse_recipe(joined({words.begin() + 1, words.end() - 2}, " "));
    const int number = std::stoi(words.back());
    if (number < 1 || number > most_tests || recipe.rows > judge_side_limit ||
        recipe.cols > judge_side_limit)
        throw Error(formatted("expected a test from 1 to {}, of at most {} a side", most_tests,
                              judge_side_limit));
    return {recipe, number};
}

}  // namespace

std::string polygon_script(const FoundManifest& kit) { return kit.root + "script.txt"; }

bool is_polygon_kit(const FoundManifest& manifest, const Tree& tree) {
    const Json& json = manifest.json;
    return json.value("format", Json()) == "polygon" && json.contains("tests") &&
           json["tests"].is_array() && tree.contains(polygon_script(manifest));
}

void expand_polygon_kit(const FoundManifest& kit, const std::string& shown, const fs::path& folder,
                        Tree& tree) {
    const std::string tests = kit.root + "tests/";
    std::uint64_t written = 0;
    const auto add = [&](const std::string& name, const std::string& bytes) {
        const fs::path file = folder / std::to_string(tree.size());
        written += bytes.size();
        if (written > most_unpacked_bytes)
            throw Error(
                formatted("the tests take over {} MB, the limit", most_unpacked_bytes >> 20));
        write_file(file, bytes);
        return tree.emplace(tests + name, file).second;
    };
    Json listed = kit.json["tests"];
    const std::size_t digits = std::to_string(listed.size()).size();
    std::map<std::string, Json> commands;  // by test
    int line_number = 0;
    for (const std::string& line : lines_of(read_file(tree.at(polygon_script(kit))))) {
        ++line_number;
        try {
            if (split_words(line).empty()) continue;
            const auto [recipe, number] = read_script_line(split_words(line));
            const std::string name = formatted("{:0{}}", number, digits);
            if (!add(name, to_text(generate(recipe).lake)))
                throw Error("there is a test " + name + " already");
            commands[name] = to_command(recipe);
        } catch (const Error& error) {
            throw Error(formatted("{}:{}:1: {}", shown, line_number, error.what()));
        } catch (const std::logic_error&) {
            throw Error(
                formatted("{}:{}:1: found a word where a number is expected", shown, line_number));
        }
    }
    // An answer in the manifest holds only while its line of the script is as it was packed.
    for (Json& test : listed) {
        const std::string name = test.is_object() && test["name"].is_string() ? test["name"] : "";
        if (tree.contains(tests + name) && !name.empty() && commands[name] == test["gen"])
            add(name + ".a", test["answer"].dump());
    }
}

std::vector<FoundManifest> find_manifests(const Tree& tree) {
    std::vector<FoundManifest> found;
    for (const auto& [name, file] : tree) {
        if (fs::path(name).filename() != "manifest.json" || !fs::is_regular_file(file)) continue;
        Json json = Json::parse(read_file(file, most_unpacked_bytes), nullptr, false);
        if (!json.is_object() || json["made_by"] != manifest_maker || !json["files"].is_array())
            continue;
        // It lists itself, which tells how far above it the package starts.
        for (const Json& listed : json["files"]) {
            const std::string own = listed.is_string() ? listed.get<std::string>() : "";
            if (own.empty() || !('/' + name).ends_with('/' + own)) continue;
            found.push_back({name, name.substr(0, name.size() - own.size()), json});
            break;
        }
    }
    std::ranges::sort(found, {}, [](const FoundManifest& manifest) {
        return std::pair(manifest.root.size(), manifest.name);
    });
    return found;
}

Error damaged_manifest(const std::string& shown, std::string_view cause) {
    // The JSON library starts with the exception's name in brackets.
    if (cause.starts_with('[')) cause.remove_prefix(cause.find(' ') + 1);
    return Error{formatted("{}: the manifest is damaged: {}", shown, cause)};
}

}  // namespace swanlake
