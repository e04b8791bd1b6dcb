#include <algorithm>
#include <map>

#include "lake/formatted.hpp"
#include "lake/named.hpp"
#include "solvers/wrong/fault.hpp"

namespace swanlake {

const std::map<std::string_view, std::string_view>& embedded_diffs();

namespace {

template <class Value>
struct Spelling {
    std::string_view name;
    Value value;
};

constexpr auto traits = std::to_array<Spelling<Trait>>({
    {"one verdict", Trait::one_verdict},
    {"only at zero", Trait::only_at_zero},
    {"tuned", Trait::tuned},
    {"small stack", Trait::small_stack},
    {"strands ice", Trait::strands_ice},
});

constexpr auto daily_works = std::to_array<Spelling<DailyWork>>({
    {"the swan's water", DailyWork::swans_water},
    {"all the water", DailyWork::all_water},
    {"the whole lake", DailyWork::whole_lake},
});

constexpr auto text_fields = std::to_array<Spelling<std::string_view Fault::*>>({
    {"Summary", &Fault::summary},
    {"Hint", &Fault::hint},
    {"Near miss", &Fault::near_miss},
    {"Falls back on", &Fault::falls_back_on},
    {"Looks like", &Fault::looks_like},
    {"Shows where", &Fault::shows_where},
});

void set_field(Fault& fault, std::string_view key, std::string_view value) {
    if (key == "Verdict") {
        fault.verdict = find_named(all_verdicts, "verdict", value).verdict;
    } else if (key == "Trait") {
        fault.trait = find_named(traits, "trait", value).value;
    } else if (key == "Daily work") {
        fault.daily_work = find_named(daily_works, "daily work", value).value;
    } else if (key == "Killer") {
        fault.killers.push_back(value);
    } else if (key == "Nanoseconds a step") {
        fault.step_nanoseconds = std::stod(std::string(value));
    } else if (key == "Gives up after") {
        fault.gives_up_after = std::stoi(std::string(value));
    } else {
        fault.*find_named(text_fields, "text field", key).value = value;
    }
}

}  // namespace

Fault parse_fault(std::string_view name, std::string_view diff) try {
    Fault fault{.name = name, .hunks = diff.substr(diff.find("\n@@") + 1)};
    for (; !diff.empty() && diff[0] != '\n'; diff.remove_prefix(diff.find('\n') + 1)) {
        const std::string_view line = diff.substr(0, diff.find('\n'));
        const std::size_t colon = line.find(": ");
        if (colon == std::string_view::npos)
            throw Error(formatted("found '{}', expected 'Key: value' or a blank line", line));
        set_field(fault, line.substr(0, colon), line.substr(colon + 2));
    }
    if (fault.summary.empty() || fault.hint.empty() || fault.killers.empty())
        throw Error("expected a Summary, a Hint and a Killer");
    return fault;
} catch (const std::exception& error) {
    throw Error(formatted("solvers/wrong/{}.diff: {}", name, error.what()));
}

std::span<const Fault> all_faults() {
    static const std::vector<Fault> table = [] {
        std::vector<Fault> faults;
        for (const auto& [file, diff] : embedded_diffs())
            faults.push_back(parse_fault(file.substr(0, file.find('.')), diff));
        return faults;
    }();
    return table;
}

const Fault& find_fault(std::string_view name) { return find_named(all_faults(), "fault", name); }

SolverOrFault find_solver(std::string_view name) {
    for (const Solver& solver : all_solvers()) {
        if (solver.name == name) return {solver.name, &solver, nullptr};
    }
    for (const Fault& fault : all_faults()) {
        if (fault.name == name) return {fault.name, nullptr, &fault};
    }
    throw Error(
        formatted("no solver is named '{}'; choose {}, or a fault from 'swanlake list faults'",
                  name, either_of(names_of(all_solvers()))));
}

std::vector<SolverOrFault> find_solvers(const std::vector<std::string>& names) {
    std::vector<SolverOrFault> solvers;
    for (const std::string& name : names) {
        if (std::ranges::count(solvers, name, &SolverOrFault::name) == 0)
            solvers.push_back(find_solver(name));
    }
    if (names.empty()) {
        for (const Solver& solver : all_solvers()) solvers.push_back(find_solver(solver.name));
    }
    return solvers;
}

}  // namespace swanlake
