#include <algorithm>
#include <map>

#include "cases/case.hpp"
#include "lake/named.hpp"
#include "lake/read.hpp"

namespace swanlake {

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
