#include "harness/cases/corpus.hpp"
#include "harness/judge/examiner.hpp"
#include "harness/pack/submissions.hpp"
#include "lake/enumeration.hpp"
#include "solvers/entrant.hpp"
#include "tests/shell.hpp"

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
        const Limits limits{.seconds = 0.3,
                            .memory_mb = 32};  // quick; the Heavy tests use the real ones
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

using HeavyFaultPrograms = Shell;

// The pack's tests cover the faults that are its submissions.
TEST_F(HeavyFaultPrograms, TimeAndMemoryFaultsEarnTheirVerdictAlone) {
    for (const std::string name : {"search-per-water-cell", "revisits-cells", "unbalanced-sets",
                                   "marks-when-popped", "recursive-flood", "swans-do-not-melt"}) {
        const Fault& fault = *find_entrant(name).fault;
        write(name + ".cpp", submission_of(fault).source);
        const Case killer = killer_of(fault);
        // More time for the MLE, so that a slow machine cannot turn it into a TLE.
        const Limits limits = fault.verdict == Verdict::MLE ? Limits{5, 256, 8} : Limits{1, 256, 8};
        const Examiner examiner(prepare({path(name + ".cpp")}, limits), 1);
        EXPECT_EQ(examiner.run(killer.lake, killer.answer.value()).verdict, fault.verdict) << name;
    }
}

}  // namespace
}  // namespace swanlake::test
