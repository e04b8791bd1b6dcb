#pragma once

#include "lake/grid.hpp"
#include "lake/verdict.hpp"

// Lets a fault run inside this process: where the real program would overrun a limit, the model
// throws. Work is counted, not timed, so the result repeats exactly. Every line of a model that
// mentions this namespace is left out of its stand-alone submission.
namespace swanlake::budget {

struct Overrun {
    Verdict verdict;
};

struct Account {
    double nanoseconds = 0;
    double nanosecond_limit = 0;
    double byte_limit = 0;
    int depth = 0;
    int depth_limit = 0;
    bool overflowed = false;
};

inline thread_local constinit Account account;

// The costs are those of the stand-alone programs on the machine in docs/performance.md.
inline void spend(double nanoseconds) {
    account.nanoseconds += nanoseconds;
    if (account.nanoseconds > account.nanosecond_limit) throw Overrun{Verdict::TLE};
}

// For work that cannot change the answer: count it, and let the caller skip it.
inline bool skip(double nanoseconds) {
    spend(nanoseconds);
    return true;
}

inline void never_ends_if(bool stuck) {
    if (stuck) throw Overrun{Verdict::TLE};
}

// For a step that a model gets right: the same result, sooner.
[[nodiscard]] Day true_answer(const Lake& lake);

// Counts the time and memory of a flood that marks cells late, without making its copies.
void count_copies(const Grid<Day>& days, Day day, Cell start, double nanoseconds_each);

// A call in a recursion. One that is too deep must return: unwinding a throw would take longer
// than the search.
struct Call {
    Call() { account.overflowed |= ++account.depth > account.depth_limit; }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() { --account.depth; }
};

inline bool stack_overflowed() { return account.overflowed; }

}  // namespace swanlake::budget
