#include "lake/melt.hpp"
#include "props/arbitrary.hpp"

namespace swanlake::test {
namespace {

TEST(Melting, MeltDaysFollowTheRule) {
    EXPECT_TRUE(holds([] {
        Surface surface = (*any_lake()).surface();
        const Grid<Day> days = melt_days(surface);
        for (Day day = 0; day < 6; ++day, surface = melt_one_day(surface)) {
            RC_ASSERT(surface ==
                      surface_where(surface.size(), [&](Cell cell) { return days[cell] <= day; }));
        }
    }));
}

}  // namespace
}  // namespace swanlake::test
