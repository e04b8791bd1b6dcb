#include <algorithm>
#include <bit>

#include "crosscheck/crosscheck.hpp"
#include "lake/edit.hpp"

namespace swanlake {
namespace {

class Shrinker {
public:
    Shrinker(Lake lake, const std::function<bool(const Lake&)>& still_fails, double seconds)
        : lake_(std::move(lake)), still_fails_(still_fails), seconds_(seconds) {}

    Lake run() {
        for (improved_ = true; improved_ && has_time();) {
            improved_ = false;
            // The shorter side first: where length is needed, a line has fewer cells than a square.
            const bool rows_first = lake_.rows() <= lake_.cols();
            drop_lines(rows_first);
            drop_lines(!rows_first);
            freeze_patches();
            move_swans();
            if (lake_.rows() > lake_.cols())
                take(turned(lake_, transpose));  // to be read more easily
        }
        return std::move(lake_);
    }

private:
    // Up to this many lines every place is tried; beyond, a few at each scale, to save time.
    static constexpr int thorough_lines = 40;
    static constexpr int sampled_places = 4;

    [[nodiscard]] bool has_time() const { return watch_.seconds() < seconds_; }

    bool take(std::optional<Lake> smaller) {
        if (!smaller || *smaller == lake_ || !has_time() || !still_fails_(*smaller)) return false;
        lake_ = std::move(*smaller);
        return improved_ = true;
    }

    void drop_lines(bool rows) {
        const auto count = [&] { return rows ? lake_.rows() : lake_.cols(); };
        const auto drop = [&](int first, int length) {
            return length < count() && has_time() &&
                   take(with_lines(lake_, lines_except(lake_.rows(), first, rows ? length : 0),
                                   lines_except(lake_.cols(), first, rows ? 0 : length)));
        };
        for (auto length = static_cast<int>(std::bit_floor(static_cast<unsigned>(count())));
             length > 0; length /= 2) {
            while (drop(count() - length, length)) {
            }
            const int stride =
                count() <= thorough_lines ? 1 : std::max(length, count() / sampled_places);
            for (int first = 0; first + length < count();)
                first += drop(first, length) ? 0 : stride;
        }
    }

    void freeze_patches() {
        const int longer = std::max(lake_.rows(), lake_.cols());
        const int finest =
            lake_.size().cells() <= thorough_lines * thorough_lines ? 1 : longer / sampled_places;
        for (int side = longer; side >= finest; side /= 2) {
            for_each_cell({(lake_.rows() + side - 1) / side, (lake_.cols() + side - 1) / side},
                          [&](Cell patch) {
                              if (has_time())
                                  take(with_patch(lake_, {patch.row * side, patch.col * side},
                                                  {side, side}, false));
                          });
        }
    }

    // Up or left, which frees the last lines; or onto a pond, which leaves less water.
    void move_swans() {
        for (const int swan : {0, 1}) {
            for (const Cell step : edge_steps) {
                const Cell to = lake_.swans()[swan] + step;
                if (step < Cell{} || (lake_.contains(to) && lake_.is_water(to)))
                    take(with_swan(lake_, swan, to));
            }
        }
    }

    Lake lake_;
    const std::function<bool(const Lake&)>& still_fails_;
    double seconds_;
    WorkWatch watch_;
    bool improved_ = false;
};

}  // namespace

Lake shrink(Lake lake, const std::function<bool(const Lake&)>& still_fails, double seconds) {
    return Shrinker(std::move(lake), still_fails, seconds).run();
}

}  // namespace swanlake
