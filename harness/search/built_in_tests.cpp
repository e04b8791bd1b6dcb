#include "harness/search/built_in_tests.hpp"

#include "harness/cases/test_set.hpp"

namespace swanlake {

Case BuiltInTests::at(std::size_t place) const {
    return rules_.is_full_size() ? test_number(place, seed_) : bounded().at(place);
}

std::size_t BuiltInTests::count(const Rules& admitting) const {
    return rules_.is_full_size() ? test_count(admitting) : bounded().size();
}

const std::vector<Case>& BuiltInTests::bounded() const {
    const std::scoped_lock lock(mutex_);
    if (bounded_.empty()) bounded_ = test_set(seed_, rules_, jobs_);
    return bounded_;
}

}  // namespace swanlake
