#pragma once

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

#include "gen/recipe.hpp"
#include "props/support.hpp"

namespace swanlake::test {

// Small lakes, and thin ones with a side near 8, 64, 128 or 512, where tricks on bits break.
// They shrink to valid lakes, so no case is discarded.
rc::Gen<Lake> any_lake();

rc::Gen<Recipe> any_recipe();

// Runs a property inside a GoogleTest test.
template <class Property>
testing::AssertionResult holds(Property property,
                               int cases = rc::detail::configuration().testParams.maxSuccess) {
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent);
    if (result.is<rc::detail::SuccessResult>()) return testing::AssertionSuccess();
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return testing::AssertionFailure() << message.str();
}

}  // namespace swanlake::test
