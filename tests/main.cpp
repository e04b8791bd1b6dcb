#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/process/launcher.hpp"

int main(int argc, char** argv) {
    swanlake::serve_if_launcher(argc, argv);
    setenv("RC_PARAMS", "seed=1 max_success=200", 0);      // set it yourself to look further
    setenv("XDG_CACHE_HOME", SWANLAKE_BUILD "/cache", 1);  // not the user's own
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
