#include "harness/explain/feedback.hpp"

#include <algorithm>
#include <cctype>

#include "harness/search/reduce.hpp"

namespace swanlake {

Feedback feedback_for(const Entry& entry, const std::vector<Case>& tests,
                      const ExplainOptions& options) {
    if (!entry.grade) return {};
    const Program& program = entry.build.program.value();
    const std::vector<Outcome>& outcomes = entry.grade->outcomes;
    std::optional<Failure> failure;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const bool is_smaller =
            !failure || tests[i].lake.size().cells() < failure->found.lake.size().cells();
        if (outcomes[i].verdict != Verdict::AC && is_smaller) failure = {tests[i], outcomes[i]};
    }
    if (auto smaller = reduce(Examiner(program, options.jobs), failure.value(), options.rules))
        failure = std::move(smaller);
    return {failure, explain(program, failure, options)};
}

Strings page_names(const std::vector<ProgramSpec>& specs) {
    constexpr int most_columns = 60;
    std::string shared = specs.front().text;
    for (const ProgramSpec& spec : specs) {
        shared.erase(std::ranges::mismatch(shared, spec.text).in1, shared.end());
        shared.erase(shared.rfind('/') + 1);
    }
    Strings names;
    std::set<std::string> taken;  // whatever the file system makes of capitals
    for (const ProgramSpec& spec : specs) {
        std::string plain = tail_within(one_line(spec.text.substr(shared.size())), most_columns);
        const auto is_odd = [](unsigned char c) {
            return c < 0x80 && std::isalnum(c) == 0 && c != '.' && c != '_';
        };
        std::ranges::replace_if(plain, is_odd, '-');
        plain.erase(0, plain.find_first_not_of(".-"));
        if (plain.empty()) plain = "program";
        std::string name = plain;
        for (int n = 2; !taken.insert(lower_case(name)).second; ++n)
            name = formatted("{}-{}", plain, n);
        names.push_back(name);
    }
    return names;
}

}  // namespace swanlake
