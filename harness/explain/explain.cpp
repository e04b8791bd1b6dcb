#include "harness/explain/patches.hpp"

namespace swanlake {
namespace {

bool is_a_cause(const Finding& finding) {
    const auto* const bad = std::get_if<BadLine>(&finding);
    return bad == nullptr || (bad->cause != Cause::exception && bad->cause != Cause::endless_loop &&
                              bad->cause != Cause::needless_branch);
}

class Explainer {
public:
    Explainer(const Program& program, const std::optional<Failure>& failure,
              const ExplainOptions& options)
        : options_(options), context_(context_for(program, failure, options.rules, options.jobs)) {}

    Explanation explain() {
        within(options_.seconds * options_.jobs, [&] {
            if (!context_.failure) return step(1, [&] { check_for_undefined(); });
            explain_the_failure();
        });
        return std::move(result_);
    }

private:
    void explain_the_failure() {
        if (!context_.source.empty() && context_.failure->outcome.verdict != Verdict::MLE)
            tell(line_in_report(context_.failure->outcome.errors, context_.program));
        context_.failure->is_slow() ? explain_the_time() : explain_the_answer();
        if (result_.all<Patch>().empty()) tell(blame_);
        if (std::ranges::any_of(result_.findings, is_a_cause)) return;
        step(1, [&] { tell(find_conditions(context_)); });
        for (const Conditions& found : result_.all<Conditions>()) tell(fault_by_condition(found));
    }

    void explain_the_answer() {
        const Lake& lake = context_.failure->found.lake;
        const bool needs_size = std::max(lake.rows(), lake.cols()) >= 100;
        if (can_edit())
            step(0.3, [&] {
                for (const BadLine& bad : extra_output(context_)) tell(bad);
            });
        std::optional<KnownFaults> known;
        if (!needs_size) step(0.25, [&] { known = diagnose(context_); });
        if (known && !known->is_weak) tell(known);
        step(0.5, [&] { check_for_undefined(); });
        if (is_over_a_limit(context_.failure->outcome.verdict)) look_for_an_endless_loop();
        look_for_a_flood();
        if (!result_.all<KnownFaults>().empty() && needs_size) return;
        step(needs_size ? 0.75 : 0.9, [&] { find_patches(needs_size); });
        if (known && known->is_weak && result_.all<Patch>().empty()) tell(known);
        if (needs_size) step(0.7, [&] { tell(diagnose(context_)); });
    }

    void explain_the_time() {
        Complexity complexity{context_.program.limits};
        step(0.6, [&] { estimate_complexity(context_, complexity); });
        tell(complexity);
        tell(faults_by_complexity(complexity));
        const bool checks_first =
            complexity.stalls || context_.failure->outcome.verdict == Verdict::MLE;
        if (checks_first) step(0.5, [&] { check_for_undefined(); });
        if (look_for_a_flood()) return;
        if (complexity.stalls) look_for_an_endless_loop();
        // No small edit stops a search from starting again, or makes a language faster.
        if (!complexity.is_linear() && !(complexity.days && complexity.days->swans_water))
            step(0.9, [&] { find_patches(!complexity.is_explosive); });
        if (!complexity.is_linear() && result_.all<KnownFaults>().empty())
            step(0.7, [&] { tell(diagnose(context_)); });
        if (checks_first || !result_.all<Patch>().empty() || !result_.all<KnownFaults>().empty())
            return;
        step(1, [&] { check_for_undefined(); });
        look_for_a_flood();
    }

    bool look_for_a_flood() {
        return can_edit() && tell(recursive_flood(*context_.code, result_.all<BadLine>(),
                                                  context_.failing_cells()));
    }

    [[nodiscard]] bool can_edit() const { return context_.code && context_.code->size() > 0; }

    void look_for_an_endless_loop() {
        if (can_edit() && result_.all<BadLine>().empty())
            step(0.3, [&] { tell(endless_loop(context_)); });
    }

    // On the line of another, or the same new statement in another place.
    [[nodiscard]] bool repeats_a_patch(const Edit& edit) const {
        const Splice& splice = edit.splices[0];
        const auto words = [](const std::string& text) { return joined(split_words(text), " "); };
        return std::ranges::any_of(result_.all<Patch>(), [&](const Patch& patch) {
            return patch.whole.line == context_.code->line_of(splice.statement) ||
                   (splice.begin == splice.end &&
                    contains_any(words(joined(patch.whole.after, " ")), {words(splice.text)}));
        });
    }

    [[nodiscard]] BadLine blame_of(const Edit& disabling, const Patch& patch) const {
        const Code& code = *context_.code;
        return {
            code.line_of(code.around(disabling.splices[0].statement, Statement::branch)),
            Cause::needless_branch,
            formatted("if this test always goes the same way, it passes the failing lake and {} "
                      "small ones. That is no cure, so check what the branch relies on",
                      patch.lakes)};
    }

    // An alternative to the first patch gets a shorter check.
    void find_patches(bool needs_size) {
        constexpr std::size_t most_patches = 3;
        const std::vector<BadLine> known = result_.all<BadLine>();
        // A failure that comes and goes would be cured by any edit.
        if (!can_edit() || (context_.failure->outcome.passed_later && known.empty())) return;
        const std::vector<Case> tests = test_set(1, context_.rules, context_.jobs);

        PatchSearch candidates(context_, known, needs_size);
        for (auto edits = candidates.next(); !edits.empty(); edits = candidates.next()) {
            for (const Edit* edit : edits) {
                if (repeats_a_patch(*edit)) continue;
                const std::size_t found = result_.all<Patch>().size();
                if (found == most_patches) return;
                const bool disables = disables_a_branch(context_, *edit);
                if (disables && (blame_ || found > 0)) continue;
                const std::optional<Patch> patch =
                    check_patch(context_, *edit, disables ? std::vector<Case>() : tests,
                                seconds_left() / (found == 0 ? 1 : 3));
                if (patch && disables) blame_ = blame_of(*edit, *patch);
                if (!disables) tell(patch);
            }
            if (!result_.all<Patch>().empty()) return;
        }
    }

    void check_for_undefined() {
        if (!context_.is_c_family()) return;
        result_.unsanitized = find_undefined(context_, [&](BadLine bad) { tell(std::move(bad)); });
        result_.was_sanitized = true;
    }

    // With a share of the time that is left. The verdict stands even if a step cannot be done.
    void step(double share, const std::function<void()>& work) {
        try {
            if (!within(share * seconds_left(), work)) result_.ran_out_of_time = true;
        } catch (const Error& error) {
            result_.obstacle = error.what();
        }
    }

    template <class Kind>
    bool tell(const std::optional<Kind>& finding) {
        if (finding) tell(*finding);
        return finding.has_value();
    }
    void tell(Finding finding) {
        if (auto* const bad = std::get_if<BadLine>(&finding)) bad->text = context_.line(bad->line);
        if (auto* const known = std::get_if<KnownFaults>(&finding))
            known->shows_diff = context_.program.language == "c++" && known->faults.size() == 1;
        if (report_of(finding, true).empty()) return;
        result_.findings.push_back(std::move(finding));
        if (options_.on_finding) options_.on_finding(result_.findings.back());
    }

    const ExplainOptions& options_;
    Context context_;
    Explanation result_;
    std::optional<BadLine> blame_;  // of a branch, for want of a cure
};

}  // namespace

Explanation explain(const Program& program, const std::optional<Failure>& failure,
                    const ExplainOptions& options) {
    return options.seconds > 0 ? Explainer(program, failure, options).explain() : Explanation();
}

}  // namespace swanlake
