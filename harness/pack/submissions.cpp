#include "harness/pack/submissions.hpp"

#include <algorithm>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "solvers/solver.hpp"

namespace swanlake {
namespace {

// Empty for a solver that has no stand-alone form.
std::string_view assembled(std::string_view name) {
    const auto found =
        std::ranges::find(all_resources(), "standalone/" + std::string(name), &Resource::name);
    return found != all_resources().end() ? found->bytes : "";
}

std::string identifier(std::string_view name) { return replace_all(name, "-", "_"); }

std::string with_entry(std::string_view summary, std::string_view body, std::string_view call) {
    return formatted(
        "// {}\n{}\nswanlake::Day solve_submission(const swanlake::Lake& lake) {{\n    return "
        "swanlake::{};\n}}\n",
        summary, body, call);
}

}  // namespace

Submission submission_of(const Fault& fault) {
    const std::string name = identifier(fault.name);
    const std::string call =
        formatted("wrong::{}(lake, swanlake::wrong::Mistake::{})", fault.model.name, name);
    return {name, fault.verdict,
            with_entry(formatted("Wrong on purpose: {}", fault.summary),
                       assembled(fault.model.name), call)};
}

std::vector<Submission> all_submissions() {
    std::vector<Submission> submissions;
    for (const Solver& solver : all_solvers()) {
        const std::string name = identifier(solver.name);
        if (assembled(name).empty()) continue;
        submissions.push_back({name, solver.rescans_daily ? Verdict::TLE : Verdict::AC,
                               with_entry(formatted("{}: {}.", solver.name, solver.summary),
                                          assembled(name), name + "::solve(lake)")});
    }
    for (const Fault& fault : all_faults()) {
        if (fault.trait == Trait::one_verdict) submissions.push_back(submission_of(fault));
    }
    return submissions;
}

std::string validator_source(const ValidatorRules& judge, const Rules& rules) {
    return formatted(
        "{}\nconst int valid_status = {};\nconst int invalid_status = {};\nconst bool allow_crlf = "
        "{};\nconst bool allow_zero = {};\n",
        assembled("validator"), judge.valid_status, judge.invalid_status, judge.allow_crlf,
        rules.admits_answer(0));
}

std::string generator_source() { return std::string(assembled("generator")); }

}  // namespace swanlake
