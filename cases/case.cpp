#include "cases/case.hpp"

#include <map>
#include <tuple>

#include "lake/named.hpp"
#include "lake/write.hpp"

namespace swanlake {

Case generated_case(const Recipe& recipe) {
    auto [lake, answer] = generate(recipe);
    return {recipe.family, std::move(lake), answer, recipe};
}

Case written_case(std::string_view text) {
    if (!is_drawn(text)) return generated_case(parse_recipe(text));
    const Strings lines = split_words(replace_all(text, "/", " "));
    Lake lake =
        parse_lake(formatted("{} {}\n{}\n", lines.size(), lines[0].size(), joined(lines, "\n")));
    const Day answer = answer_of(lake);
    return {"tiny", std::move(lake), answer};
}

std::string origin(const Case& lake) {
    if (lake.recipe) return to_command(*lake.recipe);
    return lake.corpus_name.empty() ? lake.name : "corpus/" + lake.corpus_name + ".in";
}

std::string printf_command(const Lake& lake) {
    return "printf '" + replace_all(to_text(lake), "\n", "\\n") + "'";
}

std::vector<std::size_t> first_twins(const std::vector<Case>& cases) {
    std::map<std::tuple<int, int, std::array<Cell, 2>, std::string_view>, std::size_t> first;
    std::vector<std::size_t> twins;
    for (const Case& next : cases) {
        const Surface& surface = next.lake.surface();
        const std::string_view water(reinterpret_cast<const char*>(Tiles::of(surface)),
                                     Tiles::count(surface) * sizeof(Tile));
        const std::tuple key(next.lake.rows(), next.lake.cols(), next.lake.swans(), water);
        twins.push_back(first.emplace(key, twins.size()).first->second);
    }
    return twins;
}

fs::path save_case(const fs::path& folder, const std::string& stem, const Lake& lake, Day answer) {
    fs::create_directories(folder);
    const std::string text = to_text(lake);
    const std::string answer_text = formatted("{}\n", answer);
    const Scratch scratch(folder / stem);
    write_file(scratch.path() / "in", text);
    write_file(scratch.path() / "out", answer_text);
    for (int copy = 1;; ++copy) {
        const std::string name = copy == 1 ? stem : formatted("{}-{}", stem, copy);
        fs::path input = folder / (name + ".in");
        const fs::path output = folder / (name + ".out");
        if (file_holds(input, text) && file_holds(output, answer_text)) return input;
        if (fs::exists(output) || fs::exists(folder / (name + ".ans"))) continue;
        if (move_to_free_path(scratch.path() / "in", input)) {
            if (move_to_free_path(scratch.path() / "out", output)) return input;
            fs::rename(input, scratch.path() / "in");
        }
    }
}

const std::map<std::string_view, std::string_view>& embedded_corpus();

const std::vector<Case>& corpus() {
    static const std::vector<Case> cases = [] {
        std::vector<Case> found;
        for (const auto& [file, bytes] : embedded_corpus()) {
            if (!file.ends_with(".in")) continue;
            const std::string name(file.substr(0, file.rfind('.')));
            const Day answer = std::stoi(std::string(embedded_corpus().at(name + ".out")));
            found.push_back(
                {.name = name, .lake = parse_lake(bytes), .answer = answer, .corpus_name = name});
        }
        for (const Fault& fault : all_faults()) {
            if (!fault.needs_size()) found.push_back(killer_of(fault));
        }
        std::ranges::sort(found, {},
                          [](const Case& c) { return std::pair(c.lake.size().cells(), c.name); });
        return found;
    }();
    return cases;
}

const Case& corpus_case(std::string_view name) { return find_named(corpus(), "corpus lake", name); }

Case killer_of(const Fault& fault) {
    Case killer = written_case(fault.killers[0]);
    if (!killer.recipe) killer.name = "faults/" + std::string(fault.name);
    return killer;
}

}  // namespace swanlake
