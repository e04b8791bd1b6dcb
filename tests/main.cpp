#include <gtest/gtest.h>

#include <cstdlib>

#include "cli/commands.hpp"

// Commands are tested through the real executables.
const swanlake::Tools& swanlake::tools() { throw Error("the tests have no commands of their own"); }

int main(int argc, char** argv) {
    setenv("XDG_CACHE_HOME", SWANLAKE_BUILD "/cache", 1);  // not the user's own
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
