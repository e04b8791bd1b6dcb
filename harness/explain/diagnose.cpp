#include <algorithm>
#include <set>

#include "harness/explain/steps.hpp"
#include "lake/edit.hpp"
#include "lake/melt.hpp"

namespace swanlake {
namespace {

template <class Value>
std::optional<KnownFaults> fault_with(Value Fault::* field, Value value, const char* evidence) {
    const auto found = std::ranges::find(all_faults(), value, field);
    if (found == all_faults().end()) return std::nullopt;
    return KnownFaults{{&*found}, evidence};
}

// A fault that favours a direction or a swan may do so the other way round in this program.
struct Candidate {
    const Fault* fault;
    int turn;
    int same_numbers = 0;  // wrong ones
    int failures = 0;
    int excuses = 0;
    bool fails_its_killer = false;
    bool is_ruled_out = false;

    [[nodiscard]] bool is_borne_out() const {
        constexpr int fewest = 5;
        if (fault->needs_size()) return fails_its_killer;
        return same_numbers >= fewest || (excuses == 0 && failures >= fewest);
    }
};

constexpr std::size_t opening_lakes = 40;  // which rule out most candidates

enum class Match : std::uint8_t { no, both_pass, both_fail, unsure };

// If swans do not melt, they can shut ice off from all other water. Programs differ over such ice:
// to one it never melts, and to another its day is still 0.
bool swans_cut_the_lake(const Lake& lake) {
    Grid<Day> open(lake.size(), 0);
    Cell start;
    for_each_cell(lake.size(), [&](Cell cell) {
        open[cell] = lake.is_swan(cell) ? 1 : 0;
        if (open[cell] == 0) start = cell;
    });
    return std::ranges::count(reach_days(open, start).values(), 0) < lake.size().cells() - 2;
}

class Diagnosis {
public:
    explicit Diagnosis(const Context& context)
        : context_(context), judge_(context.program, context.jobs) {}

    std::optional<KnownFaults> run() {
        const Failure& failure = *context_.failure;
        const bool small = context_.failing_cells() <= 10'000;
        for (const Fault& fault : all_faults()) {
            const bool has_other_evidence =
                fault.daily_work != DailyWork::none || fault.trait == Trait::small_stack;
            if (has_other_evidence || (!small && !fault.needs_size())) continue;
            for (int turn = 0; turn < (fault.needs_size() ? 1 : turn_count); ++turn)
                candidates_.push_back({&fault, turn});
        }
        rule_out(failure.found, failure.outcome);
        std::erase_if(candidates_, [](const Candidate& c) { return c.failures + c.excuses == 0; });
        test(context_.small_lakes(opening_lakes));
        if (!candidates_.empty()) test(small_probes());
        // Whatever prints one number for every lake does so for any of a hundred reasons.
        if (printed_.size() < 2) return std::nullopt;
        test(large_probes());
        std::erase_if(candidates_, [](const Candidate& c) { return !c.is_borne_out(); });
        if (candidates_.empty()) return std::nullopt;
        const Candidate& found = candidates_[0];
        const bool by_size = found.fault->needs_size();
        KnownFaults known{
            {},
            by_size
                ? formatted("It passes and fails on the same {} lakes, on both sides of the size "
                            "where this shows.",
                            lakes_)
                : formatted("Your program gives the same answers on all {} lakes compared, {} of "
                            "them wrong.",
                            lakes_, found.failures)};
        known.is_weak = !by_size && printed_.size() == 2;
        for (const Candidate& candidate : candidates_) {
            if (std::ranges::count(known.faults, candidate.fault) == 0)
                known.faults.push_back(candidate.fault);
        }
        // Two small faults may be one mistake in two methods, with the same answers on every lake.
        if (known.faults.size() > (by_size ? 1U : 2U)) return std::nullopt;
        if (known.faults.size() == 1 && !found.fault->looks_like.empty())
            known.faults.insert(known.faults.begin(), &find_fault(found.fault->looks_like));
        return known;
    }

private:
    [[nodiscard]] SolverRun predict(const Candidate& candidate, const Lake& lake) const {
        return run_counted(*candidate.fault, turned(lake, candidate.turn), context_.program.limits);
    }

    // A small fault must print the very same number. What a program prints after an overflow is
    // its own affair, so for a fault that needs size it is enough to fail on the same lakes.
    // Many slips show on the same few lakes as a tuned fault, so that must fail in the same way.
    [[nodiscard]] bool fail_alike(const Fault& fault, const SolverRun& predicted,
                                  const Outcome& outcome) const {
        if (fault.trait == Trait::tuned) {
            return outcome.verdict == fault.verdict &&
                   predicted.verdict(outcome.expected) == fault.verdict &&
                   (predicted.overrun || outcome.printed == predicted.text());
        }
        if (predicted.overrun == Verdict::MLE ||
            predicted.counted_seconds > context_.program.limits.seconds)
            return is_over_a_limit(outcome.verdict);
        return predicted.overrun || fault.needs_size() || outcome.printed == predicted.text();
    }

    [[nodiscard]] Match match(const Fault& fault, const SolverRun& predicted,
                              const Outcome& outcome) const {
        const double limit = context_.program.limits.seconds;
        const bool failed = outcome.verdict != Verdict::AC;
        const bool by_work = predicted.counted_seconds > limit / 5;
        if (predicted.verdict(outcome.expected) == Verdict::AC) {
            if (!failed) return Match::both_pass;
            return by_work && outcome.verdict == Verdict::TLE ? Match::unsure : Match::no;
        }
        if (failed) return fail_alike(fault, predicted, outcome) ? Match::both_fail : Match::no;
        // Where copies multiply depends on the method around the flood. And where the fault's own
        // program runs out of ice and never ends, another may print a right number by chance.
        if (fault.verdict == Verdict::MLE || (predicted.overrun && !fault.needs_size()))
            return Match::unsure;
        return by_work && outcome.cpu_seconds > limit / 4 ? Match::unsure : Match::no;
    }

    void rule_out(const Case& probe, const Outcome& outcome) {
        const bool is_tiny = probe.lake.size().cells() <= Judge::tiny_cells;
        in_parallel(candidates_.size(), is_tiny ? 1 : context_.jobs, [&](std::uint64_t c, int) {
            Candidate& candidate = candidates_[c];
            const SolverRun predicted = predict(candidate, probe.lake);
            Match how = match(*candidate.fault, predicted, outcome);
            if (how == Match::no && candidate.fault->trait == Trait::strands_ice &&
                swans_cut_the_lake(probe.lake))
                how = Match::unsure;
            if (how == Match::both_fail) {
                ++candidate.failures;
                candidate.same_numbers += outcome.printed == predicted.text() ? 1 : 0;
                if (probe.name == candidate.fault->killers[0]) candidate.fails_its_killer = true;
            }
            candidate.excuses += how == Match::unsure ? 1 : 0;
            candidate.is_ruled_out = how == Match::no;
            return true;
        });
        std::erase_if(candidates_, std::mem_fn(&Candidate::is_ruled_out));
        ++lakes_;
        if (outcome.verdict != Verdict::TLE) printed_.insert(outcome.printed);
    }

    void test(const std::vector<Case>& probes) {
        const auto jobs = static_cast<std::size_t>(judge_.jobs());
        for (std::size_t first = 0; first < probes.size() && !candidates_.empty(); first += jobs) {
            std::vector<Outcome> outcomes(std::min(jobs, probes.size() - first));
            in_parallel(outcomes.size(), judge_.jobs(), [&](std::uint64_t i, int worker) {
                const Case& probe = probes[first + i];
                outcomes[i] = judge_.run_impatiently(probe.lake, *probe.answer, worker);
                // An impatient run's TLE is a weak reason, unless the program is known to hang.
                if (outcomes[i].verdict == Verdict::TLE &&
                    !is_over_a_limit(context_.failure->outcome.verdict) && !hangs_) {
                    outcomes[i] = judge_.run(probe.lake, *probe.answer, worker);
                    hangs_ = outcomes[i].verdict == Verdict::TLE;
                }
                return true;
            });
            for (std::size_t i = 0; i < outcomes.size(); ++i)
                rule_out(probes[first + i], outcomes[i]);
        }
    }

    // From a pool of small lakes, a share of each kind: which candidates fail on it, and how.
    [[nodiscard]] std::vector<Case> small_probes() const {
        constexpr std::size_t pool = 1500;
        constexpr std::size_t most = 360;
        constexpr std::size_t each_kind = 150;
        constexpr std::size_t each_costly_kind = 8;  // an endless loop costs a wait
        std::map<std::vector<Verdict>, std::size_t> kinds;
        std::vector<Case> probes;
        for (std::size_t nth = opening_lakes; nth < pool && probes.size() < most; ++nth) {
            Case lake = context_.small_lake(nth);
            std::vector<Verdict> kind;
            kind.reserve(candidates_.size());
            for (const Candidate& c : candidates_)
                kind.push_back(c.fault->needs_size() ? Verdict::AC
                                                     : predict(c, lake.lake).verdict(*lake.answer));
            const bool is_usual =
                std::ranges::count(kind, kind[0]) == std::ssize(kind) && kind[0] != Verdict::TLE;
            if (++kinds[kind] <= (is_usual ? each_kind : each_costly_kind))
                probes.push_back(std::move(lake));
        }
        return probes;
    }

    // Lakes on either side of each remaining fault's threshold. Many things go wrong only at full
    // size, so a fault that needs it is also held to lakes of much water and of much ice.
    [[nodiscard]] std::vector<Case> large_probes() const {
        std::set<std::string_view> recipes;
        for (const Candidate& candidate : candidates_) {
            const Fault& fault = *candidate.fault;
            if (!fault.needs_size()) continue;
            recipes.insert({fault.killers[0], fault.near_miss,
                            "serpentine --rows 201 --cols 201 --answer 3",
                            "ponds --rows 200 --cols 200 --answer 30"});
            if (context_.failing_cells() > 100'000)
                recipes.insert({"wall --answer 3 --turn 2", "solid --answer 20 --turn 0"});
        }
        std::vector<Case> probes;
        for (const std::string_view recipe : recipes) {
            Case probe = generated_case(parse_recipe(recipe));
            probe.name = recipe;
            if (!probe.answer) probe.answer = answer_of(probe.lake);
            if (context_.rules.admits(probe.lake.size())) probes.push_back(std::move(probe));
        }
        std::ranges::sort(probes, {}, [](const Case& probe) { return probe.lake.size().cells(); });
        return probes;
    }

    const Context& context_;
    Judge judge_;
    std::vector<Candidate> candidates_;
    std::size_t lakes_ = 0;
    std::set<std::string> printed_;  // on those
    std::atomic<bool> hangs_ = false;
};

}  // namespace

std::optional<KnownFaults> diagnose(const Context& context) { return Diagnosis(context).run(); }

std::optional<KnownFaults> faults_by_complexity(const Complexity& complexity) {
    if (!complexity.days || !complexity.days->repeat_work()) return std::nullopt;
    // Beside a restart, work on the whole lake may be no more than the clearing of its marks.
    const DailyWork work = complexity.days->swans_water  ? DailyWork::swans_water
                           : complexity.days->whole_lake ? DailyWork::whole_lake
                                                         : DailyWork::all_water;
    return fault_with(&Fault::daily_work, work,
                      "Its times show this, and no other known fault gives them.");
}

std::optional<KnownFaults> fault_by_condition(const Conditions& found) {
    const auto& [sentence, passing] = found.conditions.at(0);
    if (passing > 0) return std::nullopt;
    return fault_with<std::string_view>(
        &Fault::shows_where, sentence, "It is the one known fault that shows on just those lakes.");
}

std::optional<KnownFaults> recursive_flood(const Code& code, const std::vector<BadLine>& lines,
                                           int cells) {
    // On a lake of a few cells it is a recursion that never ends, which is another mistake.
    constexpr int least_deep_cells = 500;
    const auto deep = std::ranges::find(lines, Cause::deep_recursion, &BadLine::cause);
    if (deep == lines.end() || cells < least_deep_cells) return std::nullopt;
    int calls = 0;
    for (int at = 0; at < code.size(); ++at) {
        if (!code.is_name(at) || !code.is(at + 1, "(")) continue;
        const int statement = code.statement_at({at, at + 1});
        const int function = code.around(statement, Statement::function);
        const Statement& whole = code.statements[function];
        const bool is_there = function > 0 && function != statement &&
                              code.line_of(function) <= deep->line &&
                              deep->line <= code.tokens[whole.end - 1].line;
        // A lambda has its name from the statement around it.
        const Statement& parent = code.statements[whole.parent];
        const int first = (parent.kind == Statement::simple ? parent : whole).first;
        if (is_there && code.has({first, whole.head_end}, code[at]))
            calls += code.around(statement, Statement::loop) > function ? 4 : 1;
    }
    if (calls < 4) return std::nullopt;
    return fault_with(&Fault::trait, Trait::small_stack,
                      "The function that goes too deep calls itself for each move.");
}

}  // namespace swanlake
