#pragma once

#include "lake/lake.hpp"
#include "lake/vector_path.hpp"

namespace swanlake::bitplane {

// Idea:    Keep water as one bit a cell. Leap ahead by whole-lake shifts (kernels.hpp), as far as a
//          leap may go, until a flood on words joins the swans; then bisect.
// Why:     Water never refreezes, so the days on which the swans are apart come first. Every
//          probe starts from the water and the reach of the last such day. The swans' own water
//          closes the gap from both ends, so half their distance is a day that needs no probe.
// Time:    O(rows * cols / 64) a leap and O(log(answer)) leaps. The floods of failed probes add
//          up to one flood; each probe that succeeds may cost one more.
// Memory:  Up to four bits a cell: the water and the reach, each of two days.
[[nodiscard]] Day solve(const Lake& lake);

// It melts `lake` itself. Fresh memory is a large part of the time, so move the lake in if you can.
[[nodiscard]] Day solve_on(Lake lake, VectorPath path);

}  // namespace swanlake::bitplane
