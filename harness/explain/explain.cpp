
#include "harness/explain/patches.hpp"

namespace swanlake {
namespace {

// An exception or an endless loop is only where a mistake comes to light.
bool is_a_cause(const Finding& finding) {
    const auto* const bad = std::get_if<BadLine>(&finding);
    return bad == nullptr || (bad->cause != Cause::exception && bad->cause != Cause::endless_loop);
}

class Explainer {
public:
    Explainer(const Program& program, const std::optional<Failure>& failure,
              const ExplainOptions& options)
        : options_(options), context_(context_for(program, failure, options.rules, options.jobs)) {}

    Explanation explain() {
        within(options_.seconds, [&] {
            if (!context_.failure) return step(1, [&] { check_for_undefined(); });
            explain_the_failure();
        });
        return std::move(result_);
    }

private:
    void explain_the_failure() {
        if (!context_.source.empty() && context_.failure->outcome.verdict != Verdict::MLE)
            tell(line_in_report(context_.failure->outcome.errors, context_.program));
        context_.is_slow() ? explain_the_time() : explain_the_answer();
        if (std::ranges::any_of(result_.findings, is_a_cause)) return;
        step(1, [&] { tell(find_conditions(context_)); });
        for (const Conditions& found : result_.all<Conditions>()) tell(fault_by_condition(found));
    }

    void explain_the_answer() {
        const Lake& lake = context_.failure->found.lake;
        const bool needs_size = std::max(lake.rows(), lake.cols()) >= 100;
        if (!needs_size) step(0.25, [&] { tell(diagnose(context_)); });
        step(0.5, [&] { check_for_undefined(); });
        if (context_.is_over_a_limit()) look_for_an_endless_loop();
        if (can_edit())
            tell(recursive_flood(*context_.code, result_.all<BadLine>(), context_.failing_cells()));
        if (!result_.all<KnownFaults>().empty() && needs_size) return;
        step(needs_size ? 0.75 : 0.9, [&] { find_patches(needs_size); });
        if (needs_size) step(0.7, [&] { tell(diagnose(context_)); });
    }

    void explain_the_time() {
        Complexity complexity{context_.program.limits};
        step(0.6, [&] { estimate_complexity(context_, complexity); });
        if (complexity.right_answers > 0) tell(complexity);
        tell(faults_by_complexity(complexity));
        if (complexity.stalls) step(0.5, [&] { check_for_undefined(); });
        if (complexity.stalls) look_for_an_endless_loop();
        // No small edit stops a search from starting again, or makes a language faster.
        if (!complexity.is_linear() && !(complexity.days && complexity.days->swans_water))
            step(0.9, [&] { find_patches(!complexity.is_explosive); });
        if (!complexity.is_linear() && result_.all<KnownFaults>().empty())
            step(0.7, [&] { tell(diagnose(context_)); });
        if (complexity.stalls || !result_.all<Patch>().empty() ||
            !result_.all<KnownFaults>().empty())
            return;
        step(1, [&] { check_for_undefined(); });
        if (can_edit())
            tell(recursive_flood(*context_.code, result_.all<BadLine>(), context_.failing_cells()));
    }

    [[nodiscard]] bool can_edit() const { return context_.code && context_.code->size() > 0; }

    void look_for_an_endless_loop() {
        if (can_edit() && result_.all<BadLine>().empty())
            step(0.3, [&] { tell(endless_loop(context_)); });
    }

    // An alternative to a patch is as natural as the best, and on another line.
    [[nodiscard]] bool is_another(const Edit& edit, const Edit& best) const {
        const int line = context_.code->line_of(edit.splices[0].statement);
        return std::ranges::all_of(result_.all<Patch>(), [&](const Patch& patch) {
            return edit.cost <= best.cost && patch.whole.line != line;
        });
    }

    // After the first patch, another is worth its check only if that ends early.
    void find_patches(bool needs_size) {
        constexpr std::size_t most_patches = 3;
        const std::vector<BadLine> known = result_.all<BadLine>();
        // A failure that comes and goes would be cured by any edit.
        if (!can_edit() || (context_.failure->outcome.passed_later && known.empty())) return;
        const std::vector<Case> tests = test_set(1, context_.rules, context_.jobs);
        PatchSearch candidates(context_, known, needs_size);
        for (auto edits = candidates.next(); !edits.empty(); edits = candidates.next()) {
            for (const Edit* edit : edits) {
                if (!is_another(*edit, *edits[0])) continue;
                const Stopwatch watch;
                tell(check_patch(context_, *edit, tests, known));
                const std::vector<Patch> patches = result_.all<Patch>();
                const bool is_late = seconds_left() - watch.seconds() < options_.seconds / 2;
                if (!patches.empty() && (is_late || patches.size() == most_patches)) return;
            }
            if (std::ranges::any_of(result_.all<Patch>(), &Patch::is_complete)) return;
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
    void tell(std::optional<Kind> finding) {
        if (finding) tell(std::move(*finding));
    }
    void tell(Finding finding) {
        if (auto* const bad = std::get_if<BadLine>(&finding)) bad->text = context_.line(bad->line);
        result_.findings.push_back(std::move(finding));
        if (options_.on_finding) options_.on_finding(result_.findings.back());
    }

    const ExplainOptions& options_;
    Context context_;
    Explanation result_;
};

}  // namespace

Explanation explain(const Program& program, const std::optional<Failure>& failure,
                    const ExplainOptions& options) {
    return options.seconds > 0 ? Explainer(program, failure, options).explain() : Explanation();
}

}  // namespace swanlake
