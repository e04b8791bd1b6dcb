// Any names, one a line, are paired so that none is invented or used twice, whatever their order.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "cases/loader.hpp"
#include "fuzz/target.hpp"

namespace {

using Pairs = std::map<std::string, std::set<std::string>>;

Pairs checked_pairs(const swanlake::Strings& names) {
    std::set<std::string> unused(names.begin(), names.end());
    const auto use = [&](const std::string& name) {
        if (unused.erase(name) == 0) swanlake::fuzz::report("invented or used twice: " + name);
    };
    Pairs pairs;
    for (const auto& [input, answers, likelihood] : swanlake::pair_names(names)) {
        use(input);
        std::ranges::for_each(answers, use);
        pairs[input] = {answers.begin(), answers.end()};
    }
    return pairs;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace swanlake;
    std::set<std::string> names;
    std::istringstream lines{std::string(fuzz::as_text(data, size))};
    for (std::string name; std::getline(lines, name);) {
        if (name.find('\0') == std::string::npos) names.insert(name);  // as in any file system
    }
    if (checked_pairs({names.begin(), names.end()}) !=
        checked_pairs({names.rbegin(), names.rend()}))
        fuzz::report("the order of the names changes the pairs");
    return 0;
}
