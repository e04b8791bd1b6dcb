#include "harness/pack/submissions.hpp"

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "lake/named.hpp"
#include "solvers/wrong/program.hpp"

namespace swanlake {
namespace {

std::string_view assembled(std::string_view name) {
    return find_named(all_resources(), "resource", "standalone/" + std::string(name)).bytes;
}

std::string file_stem(std::string_view name) { return replace_all(name, "-", "_"); }

}  // namespace

Submission submission_of(const Fault& fault) {
    return {file_stem(fault.name), fault.verdict, std::string(fault.source)};
}

std::vector<Submission> all_submissions() {
    std::vector<Submission> submissions;
    for (const PlainProgram& program : all_plain_programs()) {
        if (!program.diff.empty()) continue;
        const Verdict verdict = program.name == "naive" ? Verdict::TLE : Verdict::AC;
        submissions.push_back({file_stem(program.name), verdict, std::string(program.source)});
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
