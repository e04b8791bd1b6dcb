// All solvers, and bitplane on every vector path, give the same day. The input is a lake as text.
// With SWANLAKE_FUZZ_FAULT=name a fault joins them, to show that this can fail.
#include "fuzz/target.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"
#include "solvers/bitplane/bitplane.hpp"
#include "solvers/entrant.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace swanlake;
    static const std::vector<Entrant> entrants = [] {
        std::vector<Entrant> all = find_entrants({});
        if (const char* fault = std::getenv("SWANLAKE_FUZZ_FAULT"))
            all.push_back(find_entrant(fault));
        return all;
    }();
    const std::optional<Lake> lake =
        fuzz::LakeOrError([&] { return parse_lake(fuzz::as_text(data, size)); }).lake;
    if (!lake) return -1;  // keep it out of the corpus

    const Day day = answer_of(*lake);
    bool agreed = true;
    std::string answers;
    const auto record = [&](std::string_view name, const Attempt& result) {
        agreed = agreed && result.verdict(day) == Verdict::AC;
        answers.append(name).append(": ").append(result.text()).append("\n");
    };
    for (const Entrant& entrant : entrants) {
        if (!entrant.too_slow_for(lake->size(), day, 1e-4))
            record(entrant.name, entrant.run(*lake));
    }
    for (const VectorPath path : vector_paths())
        record("bitplane, by vector path", {bitplane::solve_on(*lake, path)});
    if (!agreed) fuzz::report("the solvers disagree on\n" + to_text(*lake) + answers);
    return 0;
}
