#include "harness/picture/scene.hpp"
#include "props/arbitrary.hpp"
#include "solvers/entrant.hpp"

namespace swanlake::test {
namespace {

TEST(Scenes, ShowTheSolversDayWithIceInTheWayOnItsEve) {
    EXPECT_TRUE(holds([] {
        const Lake lake = *any_lake();
        const Scene scene(lake);
        RC_ASSERT(scene.meeting_day() == answer_of(lake));
        RC_ASSERT(
            scene.meeting_day() == 0 ||
            std::ranges::count(scene.on_day(scene.meeting_day() - 1).values(), Paint::barrier) > 0);
    }));
}

}  // namespace
}  // namespace swanlake::test
