#pragma once

#include <functional>
#include <mutex>

#include "harness/explain/findings.hpp"
#include "harness/explain/inquiry.hpp"

namespace swanlake {

// One run of a program, on a lake that has its answer.
using LimitedRun = std::function<Outcome(const Case& lake, const Limits& limits)>;

// Seconds on lakes of one size.
struct DayTimes {
    // With water around the swans, who meet after one day, an eighth of the days, or all.
    double one_day;
    double few_days;
    double swans_water;
    // After all the days too, with water that the swans never reach, or with none.
    double far_water;
    double no_water;
};

// Chooses the lakes to time a program on, and puts what the times show into a Pace. The cells may
// grow on one thread while the days and the water grow on another.
class Timer {
public:
    Timer(const Inquiry& inquiry, Pace& pace, LimitedRun run);

    // Up through smaller lakes of the failing shape, until one takes long enough to go by.
    void grow_the_cells();
    // On the failing lake, with as much time as the growth of the cells asks for.
    void give_it_more();

    void grow_the_days();
    // A queue that shifts its cells along costs nothing on ice.
    void grow_the_water();

private:
    Outcome run(const Case& lake, const Limits& limits);
    // Without the start-up. Nothing if the run does not end with an answer.
    [[nodiscard]] std::optional<double> seconds_of(const Outcome& outcome) const;
    std::optional<double> patient_seconds_on(const Case& lake);
    std::optional<DayTimes> time_the_days(int side, std::optional<double> swans_water);
    std::optional<bool> scans_the_ice(int side, const DayTimes& times);

    const Inquiry& inquiry_;
    Pace& pace_;
    LimitedRun run_;
    std::mutex counting_;
    double start_up_ = 0;
    bool is_quick_below_ = false;
};

// Water but for one column of ice, which makes a program's queues as long as they get.
[[nodiscard]] Case open_water(int side);

}  // namespace swanlake
