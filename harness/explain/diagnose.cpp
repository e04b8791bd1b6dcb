#include "harness/explain/diagnose.hpp"

#include <algorithm>
#include <set>

#include "gen/sample.hpp"
#include "harness/base/text.hpp"
#include "harness/cases/corpus.hpp"
#include "lake/edit.hpp"
#include "lake/named.hpp"
#include "solvers/entrant.hpp"

namespace swanlake {
namespace {

// A fault that favours a direction or a swan may do so the other way round in this program.
struct Candidate {
    const Fault* fault;
    int turn;
};

struct Probe {
    Lake lake;
    Day answer;
};

enum class Match : std::uint8_t { no, both_pass, both_fail, unsure };

class Diagnosis {
public:
    Diagnosis(const Examiner& examiner, const Rules& rules) : examiner_(examiner), rules_(rules) {}

    std::vector<const Fault*> run(const Failure& failure) {
        const Probe found{failure.found.lake, failure.found.answer.value()};
        const bool small = found.lake.size().cells() <= 10'000;
        for (const Fault& fault : all_faults()) {
            if (!small && !fault.needs_size()) continue;
            for (int turn = 0; turn < (small && !fault.needs_size() ? turn_count : 1); ++turn)
                candidates_.push_back({&fault, turn});
        }
        const std::vector<Attempt> predicted = predictions(found.lake);
        candidates_ = candidates_that([&](std::size_t c) {
            return match(*candidates_[c].fault, predicted[c], failure.outcome) == Match::both_fail;
        });
        if (candidates_.empty()) return {};
        test(small_probes(found.lake));
        if (candidates_.empty() || prints_a_constant(failure.outcome)) return {};
        if (std::ranges::any_of(candidates_,
                                [](const Candidate& c) { return c.fault->needs_size(); }))
            test(large_probes());
        std::vector<const Fault*> faults;
        for (const Candidate& candidate : candidates_) {
            if (std::ranges::count(faults, candidate.fault) == 0) faults.push_back(candidate.fault);
        }
        return faults;
    }

private:
    [[nodiscard]] Attempt predict(const Candidate& candidate, const Lake& lake) const {
        return attempt(*candidate.fault, turned(lake, candidate.turn), examiner_.program().limits);
    }

    [[nodiscard]] std::vector<Attempt> predictions(const Lake& lake) const {
        std::vector<Attempt> all(candidates_.size());
        in_parallel(all.size(), examiner_.jobs(), [&](std::uint64_t c, int) {
            all[c] = predict(candidates_[c], lake);
            return true;
        });
        return all;
    }

    // A small fault must print the very same number. What a program prints after an overflow is
    // its own affair, so for a fault that needs size it is enough to fail on the same lakes.
    // Many slips show on the same few lakes as a tuned fault, so that must fail in the same way.
    [[nodiscard]] bool fail_alike(const Fault& fault, const Attempt& predicted,
                                  const Outcome& outcome) const {
        if (fault.trait == Trait::tuned) {
            return outcome.verdict == fault.verdict &&
                   predicted.verdict(outcome.expected) == fault.verdict &&
                   (predicted.overrun || outcome.printed == predicted.text());
        }
        if (fault.trait == Trait::small_stack)
            return outcome.verdict == Verdict::RE || outcome.verdict == Verdict::MLE;
        if (predicted.overrun == Verdict::MLE ||
            predicted.counted_seconds > examiner_.program().limits.seconds)
            return outcome.verdict == Verdict::TLE || outcome.verdict == Verdict::MLE;
        return predicted.overrun || fault.needs_size() || outcome.printed == predicted.text();
    }

    [[nodiscard]] Match match(const Fault& fault, const Attempt& predicted,
                              const Outcome& outcome) const {
        const double limit = examiner_.program().limits.seconds;
        const bool failed = outcome.verdict != Verdict::AC;
        const bool by_work = predicted.counted_seconds > limit / 5;
        if (predicted.verdict(outcome.expected) == Verdict::AC) {
            if (!failed) return Match::both_pass;
            return by_work && outcome.verdict == Verdict::TLE ? Match::unsure : Match::no;
        }
        if (failed) return fail_alike(fault, predicted, outcome) ? Match::both_fail : Match::no;
        // Where copies multiply depends on the method around the flood.
        if (fault.verdict == Verdict::MLE) return Match::unsure;
        return by_work && outcome.cpu_seconds > limit / 4 ? Match::unsure : Match::no;
    }

    // Some faults print 1 wherever the swans are apart, and so does a program that reads nothing.
    [[nodiscard]] bool prints_a_constant(const Outcome& seen) const {
        return seen.verdict == Verdict::WA && printed_ == std::set{seen.printed} &&
               examiner_.run(corpus_case("edges/way-round").lake, 0).printed == seen.printed;
    }

    template <class Keep>
    [[nodiscard]] std::vector<Candidate> candidates_that(Keep keep) const {
        std::vector<Candidate> kept;
        for (std::size_t c = 0; c < candidates_.size(); ++c) {
            if (keep(c)) kept.push_back(candidates_[c]);
        }
        return kept;
    }

    void rule_out(const Probe& probe, Outcome outcome) {
        const std::vector<Attempt> predicted = predictions(probe.lake);
        const auto fits = [&](std::size_t c) {
            return match(*candidates_[c].fault, predicted[c], outcome) != Match::no;
        };
        // A glance's TLE is too weak a reason to rule out everything.
        const bool glanced =
            outcome.verdict == Verdict::TLE && probe.lake.size().cells() <= Examiner::tiny_cells;
        if (glanced && candidates_that(fits).empty())
            outcome = examiner_.run(probe.lake, probe.answer);
        candidates_ = candidates_that(fits);
        if (outcome.verdict != Verdict::TLE) printed_.insert(outcome.printed);
    }

    void test(const std::vector<Probe>& probes) {
        const auto jobs = static_cast<std::size_t>(examiner_.jobs());
        for (std::size_t first = 0; first < probes.size() && !candidates_.empty(); first += jobs) {
            std::vector<Outcome> outcomes(std::min(jobs, probes.size() - first));
            in_parallel(outcomes.size(), examiner_.jobs(), [&](std::uint64_t i, int worker) {
                outcomes[i] =
                    examiner_.glance(probes[first + i].lake, probes[first + i].answer, worker);
                return true;
            });
            for (std::size_t i = 0; i < outcomes.size() && !candidates_.empty(); ++i)
                rule_out(probes[first + i], outcomes[i]);
        }
    }

    // From a pool of small lakes, a share of each kind: which candidates fail on it, and how.
    [[nodiscard]] std::vector<Probe> small_probes(const Lake& counterexample) const {
        constexpr int random_lakes = 600;
        constexpr int each_kind = 40;
        constexpr int each_endless_kind = 6;  // those cost the program's time limit
        std::vector<Lake> pool;
        for (int turn = 1;
             turn < turn_count && counterexample.size().cells() <= Examiner::tiny_cells; ++turn)
            pool.push_back(turned(counterexample, turn));
        Rng rng(0);
        for (int i = 0; i < random_lakes; ++i) {
            if (static_cast<std::size_t>(i) < corpus().size())
                pool.push_back(turned(corpus()[i].lake, rng.below(turn_count)));
            pool.push_back(sample_lake({rng.between(1, 10), rng.between(1, 10)}, rng));
        }
        std::multiset<std::vector<Verdict>> kinds;
        std::vector<Probe> probes;
        for (Lake& lake : pool) {
            const Day answer = answer_of(lake);
            if (!rules_.admits_answer(answer)) continue;
            std::vector<Verdict> kind;
            kind.reserve(candidates_.size());
            for (const Candidate& c : candidates_)
                kind.push_back(c.fault->needs_size() ? Verdict::AC
                                                     : predict(c, lake).verdict(answer));
            const bool uniform = std::ranges::count(kind, kind[0]) == std::ssize(kind);
            const int wanted = kind[0] == Verdict::TLE ? each_endless_kind : each_kind;
            if (static_cast<int>(kinds.count(kind)) >= (uniform ? wanted : 2)) continue;
            kinds.insert(kind);
            probes.push_back({std::move(lake), answer});
        }
        return probes;
    }

    // Lakes on either side of each remaining fault's threshold, and some that every such fault
    // but the slow ones passes.
    [[nodiscard]] std::vector<Probe> large_probes() const {
        std::set<std::string_view> recipes{"ponds --rows 200 --cols 200 --answer 30",
                                           "diagonal --rows 900 --cols 900 --answer 3"};
        for (const Candidate& candidate : candidates_) {
            if (candidate.fault->needs_size())
                recipes.insert({candidate.fault->killer, candidate.fault->near_miss});
        }
        std::vector<Probe> probes;
        for (const std::string_view recipe : recipes) {
            auto [lake, answer] = generate(parse_recipe(recipe));
            probes.push_back({std::move(lake), answer.value()});
        }
        std::ranges::sort(probes, {}, [](const Probe& probe) { return probe.lake.size().cells(); });
        return probes;
    }

    const Examiner& examiner_;
    Rules rules_;
    std::vector<Candidate> candidates_;
    std::set<std::string> printed_;  // on the probes
};

// Python, Java, Node, Rust and Go say so themselves.
bool reports_deep_recursion(const Outcome& outcome) {
    return contains_any(outcome.errors,
                        {"RecursionError", "StackOverflowError", "Maximum call stack",
                         "overflowed its stack", "goroutine stack exceeds"});
}

}  // namespace

std::vector<const Fault*> diagnose(const Examiner& examiner, const Failure& failure,
                                   const Rules& rules) {
    // On a lake of a few cells it is a recursion that never ends, which is another mistake.
    constexpr int least_deep_cells = 500;
    if (reports_deep_recursion(failure.outcome) &&
        failure.found.lake.size().cells() > least_deep_cells) {
        return {&find_named(all_faults(), "fault", "recursive-flood")};
    }
    return Diagnosis(examiner, rules).run(failure);
}

}  // namespace swanlake
