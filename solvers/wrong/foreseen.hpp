#pragma once

#include "lake/lake.hpp"

// For a fault that spends its whole time limit on purpose: what its program prints, found without
// that work. Its killer and near miss lie a day apart, which holds the two to the same budget.
namespace swanlake::foreseen {

[[nodiscard]] Day naive_then_guess(const Lake& lake);

}  // namespace swanlake::foreseen
