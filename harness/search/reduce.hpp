#pragma once

#include <optional>

#include "harness/search/hunt.hpp"

namespace swanlake {

// The smallest lake found with the suspect's verdict, confirmed by a run alone under the full
// limits. Nothing if the suspect itself passes such a run. A TLE or MLE on a lake that is not tiny
// is left whole: shrinking would only find the limit's noisy edge.
[[nodiscard]] std::optional<Failure> reduce(const Examiner& examiner, const Failure& suspect,
                                            const Rules& rules);

}  // namespace swanlake
