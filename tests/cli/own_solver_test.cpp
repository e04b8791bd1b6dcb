// Bad solvers go to crosscheck() as solvers named "own", which needs no build with each of them.
#include <unistd.h>

#include <cstdlib>

#include "crosscheck/crosscheck.hpp"
#include "props/support.hpp"

namespace swanlake::test {
namespace {

struct OwnCheck {
    Solver own;
    CrosscheckOptions options;
    swanlake::Crosscheck result;

    explicit OwnCheck(Day (*solve)(const Lake&)) : own{"own", "", solve} {
        options.solvers = {{"own", &own}};
        options.count = 32;
        options.jobs = 2;
        result = crosscheck(options);
    }
};

// Right, except that it calls `misbehave` on a lake of three columns or more.
template <void (*misbehave)()>
Day solve_narrow_lakes(const Lake& lake) {
    if (lake.cols() >= 3) misbehave();
    return answer_of(lake);
}

void crash_now() { std::abort(); }
void throw_now() { throw std::out_of_range("no such column"); }
void exit_now() { std::_Exit(0); }
void spin_now() {
    for (volatile bool spinning = true; spinning;) {
    }
}

TEST(OwnSolver, ACrashAnExceptionAnExitAndAHangEachKeepAShrunkLake) {
    for (const auto& [solve, account] :
         {std::pair{&solve_narrow_lakes<crash_now>, "own was killed by signal 6"},
          {&solve_narrow_lakes<throw_now>, "own threw an exception: no such column"},
          {&solve_narrow_lakes<exit_now>, "own ended its process with exit status 0"},
          {&solve_narrow_lakes<spin_now>, "own gave no answer within 1 s"}}) {
        const OwnCheck check(solve);
        ASSERT_EQ(check.result.disagreements.size(), 1U) << account;
        EXPECT_EQ(check.result.disagreements[0].lake.cols(), 3);
        EXPECT_THAT(check.result.disagreements[0].detail, HasSubstr(account));
        EXPECT_FALSE(check.result.own_keeps_state);
    }
}

TEST(OwnSolver, ThreadsDoNotShareItsGlobals) {
    static Day scratch_day = -1;
    const OwnCheck check([](const Lake& lake) {
        scratch_day = answer_of(lake);
        usleep(2000);
        return scratch_day;
    });
    EXPECT_TRUE(check.result.disagreements.empty());
    EXPECT_FALSE(check.result.own_keeps_state);
}

TEST(OwnSolver, StaleGlobalsAreANoteAndHideNoWrongAnswer) {
    static int calls = 0;
    const OwnCheck stale([](const Lake& lake) { return answer_of(lake) + calls++; });
    EXPECT_EQ(stale.result.lakes, 32U);
    EXPECT_TRUE(stale.result.disagreements.empty());
    EXPECT_TRUE(stale.result.own_keeps_state);

    const OwnCheck wrong([](const Lake& lake) { return std::min(answer_of(lake), 1) + calls++; });
    ASSERT_EQ(wrong.result.disagreements.size(), 1U);
    EXPECT_EQ(wrong.result.disagreements[0].answers.at(0)->answer, 1);
    EXPECT_GE(wrong.result.disagreements[0].answers.at(1)->answer, 2);
}

}  // namespace
}  // namespace swanlake::test
