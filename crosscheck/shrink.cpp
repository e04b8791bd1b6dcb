#include <algorithm>
#include <bit>

#include "crosscheck/crosscheck.hpp"
#include "lake/edit.hpp"

namespace swanlake {
namespace {

struct Shrinker {
    // Up to this many lines every place is tried; beyond, a few at each scale, to save time.
    static constexpr int thorough_lines = 40;
    static constexpr int sampled_places = 4;

    Lake lake;
    const std::function<bool(const Lake&)>& still_fails;
    double seconds;
    WorkWatch watch{};
    bool improved = true;

    [[nodiscard]] bool has_time() const { return watch.seconds() < seconds; }

    bool take(std::optional<Lake> smaller) {
        if (!smaller || *smaller == lake || !has_time() || !still_fails(*smaller)) return false;
        lake = std::move(*smaller);
        return improved = true;
    }

    void drop_lines(bool rows) {
        const auto count = [&] { return rows ? lake.rows() : lake.cols(); };
        const auto drop = [&](int first, int length) {
            return length < count() && has_time() &&
                   take(with_lines(lake, lines_except(lake.rows(), first, rows ? length : 0),
                                   lines_except(lake.cols(), first, rows ? 0 : length)));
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
        const int longer = std::max(lake.rows(), lake.cols());
        const int finest =
            lake.size().cells() <= thorough_lines * thorough_lines ? 1 : longer / sampled_places;
        for (int side = longer; side >= finest; side /= 2) {
            for (int row = 0; row < lake.rows(); row += side) {
                for (int col = 0; col < lake.cols() && has_time(); col += side)
                    take(with_patch(lake, {row, col}, {side, side}, false));
            }
        }
    }

    // Up or left, which frees the last lines; or onto a pond, which leaves less water.
    void move_swans() {
        for (const int swan : {0, 1}) {
            for (const Cell step : edge_steps) {
                const Cell to = lake.swans()[swan] + step;
                if (step < Cell{} || (lake.contains(to) && lake.is_water(to)))
                    take(with_swan(lake, swan, to));
            }
        }
    }
};

}  // namespace

Lake shrink(Lake lake, const std::function<bool(const Lake&)>& still_fails, double seconds) {
    Shrinker shrinker{std::move(lake), still_fails, seconds};
    const Lake& best = shrinker.lake;
    while (std::exchange(shrinker.improved, false) && shrinker.has_time()) {
        // The shorter side first: where length is needed, a line has fewer cells than a square.
        const bool rows_first = best.rows() <= best.cols();
        shrinker.drop_lines(rows_first);
        shrinker.drop_lines(!rows_first);
        shrinker.freeze_patches();
        shrinker.move_swans();
        // To be read more easily.
        if (best.rows() > best.cols()) shrinker.take(turned(best, transpose));
    }
    return std::move(shrinker.lake);
}

}  // namespace swanlake
