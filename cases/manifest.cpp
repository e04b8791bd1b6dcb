#include "base/json.hpp"
#include "cases/loader.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

// Version 3 added the author. Every package of version 1 had this UUID, by which a judge knows it.
void migrate(Json& json) {
    const Json later = Json::parse(R"({"max_side": 1500, "title": "", "author": "", "subtasks": [],
        "uuid": "9d5c1e74-3b0a-4f68-8c27-6a41f0b9d3e5", "statements": [], "programs": [],
        "duplicates": [], "sha256": {}})");
    for (const auto& entry : later.items()) json.emplace(entry.key(), Json(entry.value()));
}

// It lists itself, which tells how far above it the package starts.
std::string root_of(const std::string& name, const Strings& files) {
    for (const std::string& own : files) {
        if (('/' + name).ends_with('/' + own)) return name.substr(0, name.size() - own.size());
    }
    throw Error("its list of files lacks the manifest itself");
}

void read_rules(Manifest& manifest, const Json& json) {
    manifest.format = json.at("format");
    manifest.limits = {json.at("time_limit_seconds"), json.at("memory_limit_mb")};
    manifest.rules = {json.at("max_side"), json.at("allow_zero")};
    for (const Json& entry : json.at("subtasks"))
        manifest.subtasks.push_back({entry.at("max_side"), entry.at("points")});
    const auto [seconds, memory_mb, stack] = manifest.limits;
    if (manifest.rules.largest_side < least_bound ||
        manifest.rules.largest_side > judge_side_limit || seconds < 0.001 || seconds > 3600 ||
        memory_mb < 1 || memory_mb > 1 << 18)
        throw Error("the bound or a limit is out of range");
}

// From "gen ARGUMENTS > NUMBER".
std::pair<Recipe, int> read_script_line(const Strings& words) {
    if (words.size() < 4 || words[0] != "gen" || words.end()[-2] != ">")
        throw Error("expected 'gen ARGUMENTS > NUMBER'");
    const Recipe recipe = parse_recipe(joined({words.begin() + 1, words.end() - 2}, " "));
    const int number = std::atoi(words.back().c_str());
    constexpr int most_tests = 9999;
    if (number < 1 || number > most_tests || recipe.rows > judge_side_limit ||
        recipe.cols > judge_side_limit)
        throw Error(formatted("expected a test from 1 to {}, of at most {} a side", most_tests,
                              judge_side_limit));
    return {recipe, number};
}

void expand_polygon_kit(const Manifest& kit, const fs::path& scratch, Tree& tree) {
    const Json& listed = kit.json->at("tests");
    std::uint64_t room = most_unpacked_bytes;
    const auto add = [&](const std::string& name, const std::string& bytes) {
        if (bytes.size() > room)
            throw Error(
                formatted("the tests take over {} MB, the limit", most_unpacked_bytes >> 20));
        room -= bytes.size();
        write_file(scratch / std::to_string(tree.size()), bytes);
        if (!tree.emplace(kit.root + "tests/" + name, scratch / std::to_string(tree.size())).second)
            throw Error("there is a test " + name + " already");
    };
    std::map<std::string, Json> commands;  // by test
    const auto script = tree.extract(kit.root + "script.txt");
    for (int number = 0;
         const std::string& line : lines_of(script ? as_utf8(read_file(script.mapped())) : ""))
        try {
            ++number;
            if (split_words(line).empty()) continue;
            const auto [recipe, test] = read_script_line(split_words(line));
            const std::string name =
                formatted("{:0{}}", test, std::to_string(listed.size()).size());
            add(name, to_text(generate(recipe).lake));
            commands[name] = to_command(recipe);
        } catch (const std::exception& error) {
            throw Error(formatted("{}:{}:1: {}",
                                  replace_all(kit.shown, "manifest.json", "script.txt"), number,
                                  error.what()));
        }
    // An answer in the manifest holds only while its line of the script is as it was packed.
    for (const Json& test : listed) {
        const std::string name = test.at("name");
        if (!tree.contains(kit.root + "tests/" + name))
            throw Error(kit.shown + ": lists the test " + name + ", which is missing");
        if (commands[name] == test.value("gen", Json())) add(name + ".a", test.at("answer").dump());
    }
}

}  // namespace

Error Manifest::damaged(std::string_view cause) const {
    // The JSON library starts with the exception's name in brackets.
    if (cause.starts_with('[')) cause.remove_prefix(cause.find(' ') + 1);
    return Error{formatted("{}: the manifest is damaged: {}", shown, printable(cause, 200))};
}

std::vector<Manifest> find_manifests(const Tree& tree, const fs::path& shown) {
    std::vector<Manifest> found;
    for (const auto& [name, file] : tree) {
        if (fs::path(name).filename() != "manifest.json" || is_hidden(name)) continue;
        Manifest manifest{shown / fs::path(name).relative_path(), "", 0, "", {}, {}, {}, {}, {}};
        try {
            Json json = parse_json(read_file(file, most_unpacked_bytes));
            if (!json.is_object() ||
                (json["made_by"] != "swanlake" && !json.contains("allow_zero")))
                continue;
            migrate(json);
            manifest.version = json.at("version");
            if (manifest.version > manifest_version)
                throw Error("or it is from a later release of swanlake");
            json.at("files").get_to(manifest.files);
            manifest.root = root_of(name, manifest.files);
            read_rules(manifest, json);
            manifest.json = std::make_shared<Json>(std::move(json));
        } catch (const std::exception& error) {
            throw manifest.damaged(error.what());
        }
        found.push_back(std::move(manifest));
    }
    std::ranges::sort(found, {}, [](const Manifest& manifest) { return manifest.root.size(); });
    return found;
}

void complete_tests(const Manifest& manifest, const fs::path& scratch, Tree& tree) try {
    if (manifest.format == "polygon") return expand_polygon_kit(manifest, scratch, tree);
    for (const Pairing& test : pair_names(manifest.files)) {
        if (test.likelihood == Likelihood::sure && !tree.contains(manifest.root + test.input))
            throw Error(formatted(
                "{}: lists the test {}, which is missing; 'swanlake pack --update' writes it again",
                manifest.shown, test.input));
    }
} catch (const Json::exception& error) {
    throw manifest.damaged(error.what());
}

}  // namespace swanlake
