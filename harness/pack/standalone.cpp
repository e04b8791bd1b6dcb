#include "harness/pack/standalone.hpp"

#include "harness/base/resources.hpp"
#include "lake/named.hpp"

namespace swanlake {
namespace {

std::string_view assembled(std::string_view name) {
    return find_named(all_resources(), "resource", "standalone/" + std::string(name)).bytes;
}

}  // namespace

std::string validator_source(const ValidatorRules& judge, const Contest& contest) {
    Strings sides{std::to_string(contest.rules.bound())};
    for (const Subtask& subtask : contest.subtasks)
        sides.push_back(std::to_string(subtask.largest_side));
    return formatted(
        "{}\nconst int valid_status = {};\nconst int invalid_status = {};\nconst bool allow_crlf = "
        "{};\nconst bool allow_zero = {};\nconst std::vector<int> largest_sides{{{}}};\n",
        assembled("validator"), judge.valid_status, judge.invalid_status, judge.allow_crlf,
        contest.rules.admits_answer(0), joined(sides, ", "));
}

std::string generator_source() { return std::string(assembled("generator")); }

}  // namespace swanlake
