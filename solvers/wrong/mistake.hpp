#pragma once

#include <cstdint>

#include "lake/lake.hpp"

// Each model is one method with a switch for every mistake that people make in it. Models become
// stand-alone submissions, so they are plain C++17.
namespace swanlake::wrong {

// The faults' names, with '_' for '-'.
enum class Mistake : std::uint8_t {
    // queues
    swans_do_not_melt,
    second_swan_does_not_melt,
    one_swan_per_row,
    swan_at_origin,
    finds_own_swan,
    marks_row_row,
    melts_in_place,
    melt_runs_on,
    border_is_water,
    live_queue_size,
    melts_across_corners,
    swims_across_corners,
    rows_wrap,
    columns_checked_as_rows,
    missing_direction,
    melts_before_checking,
    last_row_lost,
    last_column_lost,
    ten_bit_columns,
    sixteen_bit_cells,
    ring_queue_wraps,
    queue_overflows,
    search_restarts,
    melt_scans_lake,
    melted_cells_stay,
    // thresholds
    all_ice_gone,
    upper_bound_untried,
    last_midpoint,
    cap_half_side,
    cap_750,
    cap_1000,
    signed_byte_days,
    unsigned_byte_days,
    search_per_water_cell,
    // routes
    only_swans_water_melts,
    half_the_ice,
    first_arrival_final,
    sum_of_days,
    revisits_cells,
    // floods
    recursive_flood,
    marks_when_popped,
    // sets
    id_uses_rows,
    fronts_join_late,
    unbalanced_sets,
};

Day queues(const Lake& lake, Mistake mistake);
Day thresholds(const Lake& lake, Mistake mistake);
Day routes(const Lake& lake, Mistake mistake);
Day floods(const Lake& lake, Mistake mistake);
Day sets(const Lake& lake, Mistake mistake);

}  // namespace swanlake::wrong
