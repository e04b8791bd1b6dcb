#include "harness/cases/polygon_kit.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "gen/recipe.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

constexpr std::string_view script_name = "script.txt";

std::string kit_folder(const std::string& script) {
    return script.substr(0, script.size() - script_name.size());
}

// Its list of tests; null if it is not the manifest of such a kit.
nlohmann::json listed_tests(const std::string& script, const Tree& tree) {
    const auto file = tree.find(kit_folder(script) + "manifest.json");
    if (file == tree.end()) return {};
    auto manifest = nlohmann::json::parse(read_file(file->second), nullptr, false);
    if (!manifest.is_object() || manifest["made_by"] != "swanlake" ||
        manifest["format"] != "polygon")
        return {};
    return manifest["tests"];
}

// From "gen ARGUMENTS > NUMBER".
std::pair<Recipe, int> read_script_line(const Strings& words) {
    constexpr int most_tests = 400;  // at full size, as many bytes as a zip may hold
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

Strings polygon_scripts(const Tree& tree) {
    Strings scripts;
    for (const auto& entry : tree) {
        if (fs::path(entry.first).filename() == script_name &&
            listed_tests(entry.first, tree).is_array())
            scripts.push_back(entry.first);
    }
    return scripts;
}

void expand_polygon_kit(const std::string& script, const std::string& shown, const fs::path& folder,
                        Tree& tree) {
    const std::string tests = kit_folder(script) + "tests/";
    const auto add = [&](const std::string& name, const std::string& bytes) {
        const fs::path file = folder / std::to_string(tree.size());
        write_file(file, bytes);
        return tree.emplace(tests + name, file).second;
    };
    nlohmann::json listed = listed_tests(script, tree);
    const std::size_t digits = std::to_string(listed.size()).size();
    std::map<std::string, nlohmann::json> commands;  // by test
    std::istringstream lines(read_file(tree.at(script)));
    int line_number = 1;
    for (std::string line; std::getline(lines, line); ++line_number) {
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
    for (nlohmann::json& test : listed) {
        const std::string name = test.is_object() && test["name"].is_string() ? test["name"] : "";
        if (tree.contains(tests + name) && !name.empty() && commands[name] == test["gen"])
            add(name + ".a", test["answer"].dump());
    }
}

}  // namespace swanlake
