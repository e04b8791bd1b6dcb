// kernels.cpp includes this once for each instruction set.

HWY_BEFORE_NAMESPACE();
namespace swanlake::bitplane::HWY_NAMESPACE {

// The compiler's own vectors take a word's operators, so one fill serves a tile and a batch.
constexpr int batch_size = HWY_TARGET == HWY_AVX2 ? 4 : 2;
using Batch [[gnu::vector_size(batch_size * sizeof(Tile))]] = Tile;

HWY_INLINE bool is_empty(Tile cells) { return cells == 0; }
HWY_INLINE bool is_empty(Batch cells) {
    Tile any = 0;
    for (int i = 0; i < batch_size; ++i) any |= cells[i];
    return any == 0;
}

// Up to three cells each way along one axis. `forward` and `backward` are the water that a shift
// by `unit` bits may enter.
template <int unit, class Cells>
HWY_INLINE Cells slide(Cells cells, Cells forward, Cells backward) {
    Cells ahead = cells | (cells << unit & forward);
    Cells behind = cells | (cells >> unit & backward);
    ahead |= ahead << 2 * unit & (forward & forward << unit);
    behind |= behind >> 2 * unit & (backward & backward >> unit);
    return ahead | behind;
}

// All water of a tile that is joined to `cells` within the tile.
template <class Cells>
HWY_INLINE Cells fill(Cells cells, Cells water) {
    const Cells rightward = water & ~left_column;
    const Cells leftward = water & ~right_column;
    while (true) {
        const Cells slid = slide<8>(slide<1>(cells, rightward, leftward), water, water);
        cells = slid | ((slid << 8 | slid >> 8) & water) | (slid << 1 & rightward) |
                (slid >> 1 & leftward);
        if (is_empty(cells ^ slid)) return cells;
    }
}

// Everything is inlined into spread_shore, so that these members stay in registers.
class Spreader {
public:
    HWY_INLINE Spreader(const Reach& reach, const Tile* water)
        : water_(water),
          reach_(reach.cells.get()),
          stride_(reach.stride),
          goal_(reach.goal_tile),
          course_{reach.goal_tile / reach.stride, reach.start_tile % reach.stride},
          goal_bit_(reach.goal_bit),
          bottom_(reach.pending.get()),
          top_(bottom_),
          shore_end_(&reach.shore[reach.shore_size]) {}

    [[nodiscard]] HWY_INLINE const int* shore_end() const { return shore_end_; }

    HWY_INLINE bool reaches_goal_from(int first) {
        for (*top_++ = first; top_ != bottom_;) {
            step();
            if ((reach_[goal_] & goal_bit_) != 0) return true;
        }
        return false;
    }

private:
    // In open water, and along a straight corridor or shore, there is no fill to work out, and the
    // CPU foresees each spill. In a maze it foresees nothing, so there tiles are filled side by
    // side where several wait, and spill without a branch.
    HWY_INLINE void step() {
        const std::ptrdiff_t tile = top_[-1];
        const Tile water = water_[tile];
        if (water == all_cells) {
            int* const queued = --top_;
            reach_[tile] = all_cells;
            if (is_offshore(tile) && !is_on_course(static_cast<int>(tile))) return;
            settle<true>(tile, all_cells);
            head_for_goal(queued);
            return;
        }
        if (((reach_[tile] ^ last_.cells) | (water ^ last_.water)) != 0) {
            last_.cells = reach_[tile];
            last_.water = water;
            if (top_ - bottom_ >= batch_size) {
                step_batch();
                return;
            }
            last_.filled = fill(last_.cells, water);
        }
        --top_;
        settle<true>(tile, last_.filled);
    }

    // With no ice in the eight tiles around it.
    [[nodiscard]] HWY_INLINE bool is_offshore(std::ptrdiff_t tile) const {
        const auto three = [](const Tile* middle) { return middle[-1] & middle[0] & middle[1]; };
        const Tile* const centre = water_ + tile;
        // Its own row first: the frame has no tile at the top left corner.
        return three(centre) == all_cells &&
               (three(centre - stride_) & three(centre + stride_)) == all_cells;
    }

    // In the first swan's column of tiles, or in the goal's row.
    [[nodiscard]] HWY_INLINE bool is_on_course(int tile) const {
        const auto stride = static_cast<int>(stride_);
        return tile % stride == course_.col || tile / stride == course_.row;
    }

    HWY_INLINE void step_batch() {
        top_ -= batch_size;
        std::array<int, batch_size> tiles{};
        Batch cells{};
        Batch water{};
#pragma GCC unroll 4
        for (int i = 0; i < batch_size; ++i) {
            tiles[i] = top_[i];
            cells[i] = reach_[top_[i]];
            water[i] = water_[top_[i]];
        }
        cells = fill(cells, water);
        last_.filled = cells[batch_size - 1];
#pragma GCC unroll 4
        for (int i = 0; i < batch_size; ++i) settle<false>(tiles[i], cells[i]);
    }

    template <bool foreseeable>
    HWY_INLINE void settle(std::ptrdiff_t tile, Tile cells) {
        reach_[tile] |= cells;
        spill<foreseeable>(tile - stride_, cells << 56);
        spill<foreseeable>(tile - 1, cells << 7 & right_column);
        spill<foreseeable>(tile + 1, cells >> 7 & left_column);
        spill<foreseeable>(tile + stride_, cells >> 56);
    }

    template <bool foreseeable>
    HWY_INLINE void spill(std::ptrdiff_t tile, Tile edge) {
        const Tile had = reach_[tile];
        const Tile gained = edge & water_[tile] & ~had;
        if (foreseeable && gained == 0) return;
        reach_[tile] = had | gained;
        *top_ = *shore_end_ = static_cast<int>(tile);
        const int grew = gained != 0 ? 1 : 0;
        top_ += grew;
        shore_end_ += grew & (had == 0 ? 1 : 0);
    }

    // Of the tiles just queued, the one nearest to the goal in reading order goes first. That leads
    // to the goal's row and then along it, so a probe that succeeds sees little of the lake.
    HWY_INLINE void head_for_goal(int* queued) {
        for (; queued + 1 < top_; ++queued) {
            if (std::abs(*queued - goal_) < std::abs(top_[-1] - goal_))
                std::swap(*queued, top_[-1]);
        }
    }

    const Tile* water_;
    Tile* reach_;
    std::ptrdiff_t stride_;
    int goal_;
    Cell course_;  // where it turns, in tiles
    Tile goal_bit_;
    int* bottom_;
    int* top_;
    int* shore_end_;
    struct {
        Tile cells = 0;
        Tile water = 0;
        Tile filled = 0;
    } last_;  // the latest fill that was worked out
};

// Each tile that gains a cell from the reach in it or beside it is the new shore.
void find_shore(Reach& reach, const Tile* water) {
    Tile* const cells = reach.cells.get();
    const std::ptrdiff_t stride = reach.stride;
    const auto gain_at = [&]<class Cells>(Cells, std::ptrdiff_t tile) HWY_ATTR {
        const auto at = [tile](const Tile* plane) HWY_ATTR {
            Cells loaded;
            std::memcpy(&loaded, plane + tile, sizeof loaded);
            return loaded;
        };
        const Cells own = at(cells);
        const Cells near = own << 8 | own >> 8 | at(cells - stride) >> 56 |
                           at(cells + stride) << 56 |
                           ((own << 1 & ~left_column) | (at(cells - 1) >> 7 & left_column)) |
                           ((own >> 1 & ~right_column) | (at(cells + 1) << 7 & right_column));
        return near & at(water) & ~own;
    };
    reach.shore_size = 0;
    const std::ptrdiff_t end = static_cast<std::ptrdiff_t>(reach.tiles) - stride;
    for (std::ptrdiff_t first = stride; first < end; first += batch_size) {
        if (first + batch_size <= end && is_empty(gain_at(Batch{}, first))) continue;
        for (std::ptrdiff_t tile = first; tile < std::min(end, first + batch_size); ++tile) {
            const Tile gained = gain_at(Tile{}, tile);
            cells[tile] |= gained;
            if (gained != 0) reach.shore[reach.shore_size++] = static_cast<int>(tile);
        }
    }
}

// The newest tiles of the shore come first: they are the furthest from the swan.
bool spread_shore(Reach& reach, const Tile* water) {
    Spreader spreader(reach, water);
    bool found = false;
    for (int i = reach.shore_size - 1; i >= 0 && !found; --i)
        found = spreader.reaches_goal_from(reach.shore[i]);
    reach.shore_size = static_cast<int>(spreader.shore_end() - reach.shore.get());
    return found;
}

}  // namespace swanlake::bitplane::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
