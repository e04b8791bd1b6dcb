#include "harness/explain/explain.hpp"

#include "harness/explain/patches.hpp"
#include "harness/explain/steps.hpp"
#include "harness/tests/tests.hpp"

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
        : options_(options), inquiry_(inquire(program, failure, options.rules, options.jobs)) {}

    Explanation explain() {
        within(options_.seconds, [&] {
            if (!inquiry_.failure) return step(1, [&] { check_for_undefined(); });
            explain_the_failure();
        });
        return std::move(result_);
    }

private:
    void explain_the_failure() {
        if (!inquiry_.source.empty() && inquiry_.failure->outcome.verdict != Verdict::MLE)
            tell(line_in_report(inquiry_.failure->outcome.errors, inquiry_.program));
        inquiry_.is_slow() ? explain_the_time() : explain_the_answer();
        if (std::ranges::any_of(result_.findings, is_a_cause)) return;
        step(1, [&] { tell(find_conditions(inquiry_)); });
        for (const Conditions& found : result_.all<Conditions>()) tell(fault_by_condition(found));
    }

    void explain_the_answer() {
        const Lake& lake = inquiry_.failure->found.lake;
        const bool needs_size = std::max(lake.rows(), lake.cols()) >= 100;
        if (!needs_size) step(0.25, [&] { tell(diagnose(inquiry_)); });
        step(0.5, [&] { check_for_undefined(); });
        if (inquiry_.is_over_a_limit()) look_for_an_endless_loop();
        if (can_edit())
            tell(recursive_flood(*inquiry_.code, result_.all<BadLine>(), inquiry_.failing_cells()));
        if (!result_.all<KnownFaults>().empty() && needs_size) return;
        step(needs_size ? 0.75 : 0.9, [&] { find_cures(needs_size); });
        if (needs_size) step(0.7, [&] { tell(diagnose(inquiry_)); });
    }

    void explain_the_time() {
        Pace pace{inquiry_.program.limits};
        step(0.6, [&] { measure_pace(inquiry_, pace); });
        if (pace.right_answers > 0) tell(pace);
        tell(faults_by_pace(pace));
        if (pace.stalls) step(0.5, [&] { check_for_undefined(); });
        if (pace.stalls) look_for_an_endless_loop();
        // No small edit stops a search from starting again, or makes a language faster.
        if (!pace.is_linear() && !(pace.days && pace.days->swans_water))
            step(0.9, [&] { find_cures(!pace.is_explosive); });
        if (!pace.is_linear() && result_.all<KnownFaults>().empty())
            step(0.7, [&] { tell(diagnose(inquiry_)); });
        if (pace.stalls || !result_.all<Cure>().empty() || !result_.all<KnownFaults>().empty())
            return;
        step(1, [&] { check_for_undefined(); });
        if (can_edit())
            tell(recursive_flood(*inquiry_.code, result_.all<BadLine>(), inquiry_.failing_cells()));
    }

    [[nodiscard]] bool can_edit() const { return inquiry_.code && inquiry_.code->size() > 0; }

    void look_for_an_endless_loop() {
        if (can_edit() && result_.all<BadLine>().empty())
            step(0.3, [&] { tell(endless_loop(inquiry_)); });
    }

    // An alternative to a cure is as natural as the best, and on another line.
    [[nodiscard]] bool is_another(const Edit& edit, const Edit& best) const {
        const int line = inquiry_.code->line_of(edit.splices[0].statement);
        return std::ranges::all_of(result_.all<Cure>(), [&](const Cure& cure) {
            return edit.cost <= best.cost && cure.whole.line != line;
        });
    }

    // After the first cure, another is worth its proof only if that ends early.
    void find_cures(bool needs_size) {
        constexpr std::size_t most_cures = 3;
        const std::vector<BadLine> known = result_.all<BadLine>();
        // A failure that comes and goes would be cured by any edit.
        if (!can_edit() || (inquiry_.failure->outcome.passed_later && known.empty())) return;
        const std::vector<Case> tests = test_set(1, inquiry_.rules, inquiry_.jobs);
        Shortlist shortlist(inquiry_, known, needs_size);
        for (auto edits = shortlist.next(); !edits.empty(); edits = shortlist.next()) {
            for (const Edit* edit : edits) {
                if (!is_another(*edit, *edits[0])) continue;
                const Stopwatch watch;
                tell(prove(inquiry_, *edit, tests, known));
                const std::vector<Cure> cures = result_.all<Cure>();
                const bool is_late = seconds_left() - watch.seconds() < options_.seconds / 2;
                if (!cures.empty() && (is_late || cures.size() == most_cures)) return;
            }
            if (std::ranges::any_of(result_.all<Cure>(), &Cure::is_complete)) return;
        }
    }

    void check_for_undefined() {
        if (!inquiry_.is_c_family()) return;
        result_.unsanitized = find_undefined(inquiry_, [&](BadLine bad) { tell(std::move(bad)); });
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
        if (auto* const bad = std::get_if<BadLine>(&finding)) bad->text = inquiry_.line(bad->line);
        result_.findings.push_back(std::move(finding));
        if (options_.on_finding) options_.on_finding(result_.findings.back());
    }

    const ExplainOptions& options_;
    Inquiry inquiry_;
    Explanation result_;
};

}  // namespace

Explanation explain(const Program& program, const std::optional<Failure>& failure,
                    const ExplainOptions& options) {
    return options.seconds > 0 ? Explainer(program, failure, options).explain() : Explanation();
}

}  // namespace swanlake
