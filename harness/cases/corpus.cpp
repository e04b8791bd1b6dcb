#include "harness/cases/corpus.hpp"

#include <algorithm>

#include "harness/base/resources.hpp"
#include "lake/named.hpp"
#include "lake/read.hpp"

namespace swanlake {

const std::vector<Case>& corpus() {
    static const std::vector<Case> cases = [] {
        constexpr std::string_view folder = "corpus/";
        std::vector<Case> found;
        for (const auto& [path, bytes] : all_resources()) {
            if (!path.starts_with(folder) || !path.ends_with(".in")) continue;
            const std::string stem(path.substr(0, path.rfind('.')));
            const std::string answer_path = stem + ".out";
            const Day answer =
                std::stoi(std::string(find_named(all_resources(), "file", answer_path).bytes));
            const std::string name = stem.substr(folder.size());
            found.push_back(
                {.name = name, .lake = parse_lake(bytes), .answer = answer, .corpus_name = name});
        }
        std::ranges::sort(found, {},
                          [](const Case& c) { return std::pair(c.lake.size().cells(), c.name); });
        return found;
    }();
    return cases;
}

const Case& corpus_case(std::string_view name) { return find_named(corpus(), "corpus lake", name); }

Case killer_of(const Fault& fault) {
    if (fault.needs_size()) return generated_case(parse_recipe(fault.killer));
    return corpus_case("faults/" + std::string(fault.name));
}

}  // namespace swanlake
