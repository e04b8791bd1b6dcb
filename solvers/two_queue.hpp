#pragma once

#include "lake/lake.hpp"

namespace swanlake::two_queue {

// Idea:    One queue melts a layer of ice per day. Another floods out from the first swan,
//          parks the ice it touches, and resumes there next day.
// Why:     Water never refreezes, and parked ice borders water, so it is gone by the next day.
//          After day d the flood is exactly what that swan can reach.
// Time:    O(rows * cols): a cell enters each queue at most once.
// Memory:  O(rows * cols): two flags a cell, and the queues.
[[nodiscard]] Day solve(const Lake& lake);

}  // namespace swanlake::two_queue
