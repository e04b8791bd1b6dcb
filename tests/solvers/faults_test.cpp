#include "harness/cases/corpus.hpp"
#include "lake/enumeration.hpp"
#include "props/support.hpp"
#include "solvers/entrant.hpp"

namespace swanlake::test {
namespace {

TEST(Corpus, EverySolverGivesEveryStoredAnswer) {
    EXPECT_EQ(corpus_case("samples/1").answer, 3);
    for (const Case& stored : corpus()) {
        for (const Solver& solver : all_solvers())
            EXPECT_EQ(solver.solve(stored.lake), stored.answer)
                << stored.name << ' ' << solver.name;
    }
}

TEST(Faults, EachEarnsItsVerdictOnItsLakeButNotOnItsNearMiss) {
    for (const Fault& fault : all_faults()) {
        const Case killer = killer_of(fault);
        const Limits limits{.seconds = 0.3, .memory_mb = 32};  // low, to be quick
        EXPECT_EQ(attempt(fault, killer.lake, limits).verdict(killer.answer.value()), fault.verdict)
            << fault.name;
        if (!fault.needs_size()) continue;
        const Generated near_miss = generate(parse_recipe(fault.near_miss));
        EXPECT_EQ(attempt(fault, near_miss.lake).verdict(near_miss.answer.value()), Verdict::AC)
            << fault.name;
    }
}

TEST(HeavyFaults, NoSmallerLakeExposesASmallLakeFault) {
    for (const Fault& fault : all_faults()) {
        if (fault.needs_size()) continue;
        const Enumeration smaller(std::min(12, killer_of(fault).lake.size().cells() - 1));
        for (std::uint64_t index = 0; index < smaller.count(); ++index) {
            const Lake lake = smaller[index];
            const Day answer = answer_of(lake);
            if (answer == 0 && fault.trait != Trait::only_at_zero) continue;
            ASSERT_EQ(attempt(fault, lake).verdict(answer), Verdict::AC) << fault.name << '\n'
                                                                         << lake;
        }
    }
}

}  // namespace
}  // namespace swanlake::test
