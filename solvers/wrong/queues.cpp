#include <algorithm>
#include <utility>
#include <vector>

#include "lake/grid.hpp"
#include "solvers/wrong/budget.hpp"
#include "solvers/wrong/fixed_queue.hpp"
#include "solvers/wrong/mistake.hpp"

namespace swanlake::wrong {
namespace {

// Day by day: one queue melts the ice, another spreads from the first swan.
class TwoQueues {
public:
    TwoQueues(const Lake& lake, Mistake mistake)
        : mistake_(mistake),
          size_(lake.size()),
          bounds_(lake.size()),
          start_(lake.swans()[0]),
          goal_(lake.swans()[1]),
          water_(size_),
          seen_(size_),
          melting_(size_, mistake),
          melt_steps_(steps(makes(Mistake::melts_across_corners))),
          swim_steps_(steps(makes(Mistake::swims_across_corners))) {
        if (makes(Mistake::columns_checked_as_rows))
            bounds_.cols = std::min(size_.cols, size_.rows);
        if (makes(Mistake::last_row_lost))
            bounds_.rows = std::min(size_.rows, judge_side_limit - 1);
        if (makes(Mistake::last_column_lost))
            bounds_.cols = std::min(size_.cols, judge_side_limit - 1);
        for_each_cell(size_, [&](Cell cell) {
            if (!lake.is_water(cell)) return;
            water_[cell] = 1;
            if (makes(Mistake::swans_do_not_melt) && lake.is_swan(cell)) return;
            if (makes(Mistake::second_swan_does_not_melt) && cell == goal_) return;
            melting_.push(cell);
        });
        if (makes(Mistake::one_swan_per_row) && start_.row == goal_.row) goal_ = {0, 0};
        if (makes(Mistake::swan_at_origin) && start_ == Cell{0, 0})
            start_ = std::exchange(goal_, {-1, -1});
        begin_search();
    }

    Day solve() {
        for (Day day = 0;; ++day) {
            if (makes(Mistake::search_restarts)) restart_search();
            if ((day > 0 || !makes(Mistake::melts_before_checking)) && swim()) return day;
            budget::never_ends_if(melting_.size() == 0);
            if (makes(Mistake::melt_scans_lake) || makes(Mistake::melts_in_place)) {
                melt_by_scan();
            } else {
                melt();
            }
            if (makes(Mistake::border_is_water) && day == 0) melt_border();
        }
    }

private:
    [[nodiscard]] bool makes(Mistake mistake) const { return mistake_ == mistake; }

    [[nodiscard]] std::vector<Cell> steps(bool corners) const {
        std::vector<Cell> all(edge_steps.begin() + (makes(Mistake::missing_direction) ? 1 : 0),
                              edge_steps.end());
        if (corners) all.insert(all.end(), {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}});
        return all;
    }

    template <class Visit>
    void for_each_neighbour(Cell cell, const std::vector<Cell>& moves, Visit visit) const {
        for (const Cell move : moves) {
            Cell next = cell + move;
            if (makes(Mistake::rows_wrap) && next.col < 0) next = {next.row - 1, size_.cols - 1};
            if (makes(Mistake::rows_wrap) && next.col == size_.cols) next = {next.row + 1, 0};
            if (bounds_.contains(next)) visit(next);
        }
    }

    void begin_search() {
        swimming_ = {start_};
        const Cell marked = makes(Mistake::marks_row_row) ? Cell{start_.row, start_.row} : start_;
        if (size_.contains(marked) && !makes(Mistake::finds_own_swan)) seen_[marked] = 1;
    }

    void restart_search() {
        if (budget::skip(20.0 * reached_)) return;
        seen_ = Grid<char>(size_);
        begin_search();
    }

    bool swim() {
        parked_.clear();
        for (std::size_t i = 0; i < swimming_.size(); ++i) {
            const Cell cell = swimming_[i];
            if (water_[cell] == 0) {
                parked_.push_back(cell);
                continue;
            }
            if (cell == goal_ || (makes(Mistake::finds_own_swan) && cell == start_ && reached_ > 0))
                return true;
            ++reached_;
            for_each_neighbour(cell, swim_steps_, [&](Cell next) {
                if (std::exchange(seen_[next], 1) == 0) swimming_.push_back(next);
            });
        }
        swimming_.swap(parked_);
        return false;
    }

    void thaw(Cell cell) {
        if (std::exchange(water_[cell], 1) == 0) melting_.push(cell);
    }

    void keep_melted_cells() {
        if (budget::skip(12.0 * static_cast<double>(melting_.popped()))) return;
        melting_.rewind();
    }

    void melt() {
        if (makes(Mistake::melted_cells_stay)) keep_melted_cells();
        const std::size_t front = melting_.size();
        const auto goes_on = [&](std::size_t done) {
            if (makes(Mistake::melt_runs_on)) return melting_.size() > 0;
            return done < (makes(Mistake::live_queue_size) ? melting_.size() : front);
        };
        for (std::size_t done = 0; goes_on(done); ++done) {
            for_each_neighbour(melting_.pop(), melt_steps_, [&](Cell next) { thaw(next); });
        }
    }

    void melt_border() {
        for_each_cell(size_, [&](Cell cell) {
            if (cell.row == 0 || cell.col == 0 || cell.row == size_.rows - 1 ||
                cell.col == size_.cols - 1)
                thaw(cell);
        });
    }

    void melt_by_scan() {
        const bool in_place = makes(Mistake::melts_in_place);
        if (!in_place && budget::skip(3.5 * size_.cells())) return melt();
        std::vector<Cell> doomed;
        for_each_cell(size_, [&](Cell cell) {
            if (water_[cell] != 0) return;
            bool touches_water = false;
            for_each_neighbour(cell, melt_steps_,
                               [&](Cell next) { touches_water |= water_[next] != 0; });
            if (touches_water && in_place) water_[cell] = 1;
            if (touches_water && !in_place) doomed.push_back(cell);
        });
        for (const Cell cell : doomed) water_[cell] = 1;
        budget::spend(3.5 * size_.cells());
    }

    Mistake mistake_;
    Size size_;
    Size bounds_;  // what a move is checked against
    Cell start_;
    Cell goal_;
    Grid<char> water_;
    Grid<char> seen_;
    FixedQueue melting_;
    std::vector<Cell> melt_steps_;
    std::vector<Cell> swim_steps_;
    std::vector<Cell> swimming_;
    std::vector<Cell> parked_;
    double reached_ = 0;
};

}  // namespace

Day queues(const Lake& lake, Mistake mistake) { return TwoQueues(lake, mistake).solve(); }

}  // namespace swanlake::wrong
