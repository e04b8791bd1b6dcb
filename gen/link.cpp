#include "gen/link.hpp"

#include <numeric>
#include <tuple>
#include <vector>

#include "lake/melt.hpp"

namespace swanlake {
namespace {

// A set is known by its lowest member.
class Groups {
public:
    explicit Groups(int count) : parent_(count) { std::iota(parent_.begin(), parent_.end(), 0); }

    int find(int member) {
        while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
        return member;
    }
    bool join(int one, int other) {
        one = find(one);
        other = find(other);
        parent_[std::max(one, other)] = std::min(one, other);
        return one != other;
    }

private:
    std::vector<int> parent_;
};

// Two cells side by side that melt from different ponds.
struct Link {
    std::array<int, 2> ponds;
    Day day;
    std::array<Cell, 2> cells;
    bool is_alone = false;  // nothing else joins its two sides on that day
};

// Each cell belongs to the pond that melts it. Ponds are numbered from 0.
class Ponds {
public:
    explicit Ponds(const Surface& surface) : days_(melt_days(surface)), pond_(surface.size()) {
        const Size size = surface.size();
        const auto id = [&](Cell cell) { return cell.row * size.cols + cell.col; };
        Groups cells(size.cells());
        for_each_cell(size, [&](Cell cell) {
            cells.join(id(cell), id(melted_by(cell)));
            for (const Cell next : {cell + Cell{-1, 0}, cell + Cell{0, -1}}) {
                if (size.contains(next) && days_[cell] + days_[next] == 0)
                    cells.join(id(cell), id(next));
            }
        });
        for_each_cell(size, [&](Cell cell) {
            const int first = cells.find(id(cell));
            pond_[cell] = first == id(cell) ? count_++ : pond_.values()[first];
        });
    }

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] int of(Cell cell) const { return pond_[cell]; }

    [[nodiscard]] Cell nearest_water(Cell cell) const {
        while (days_[cell] > 0) cell = melted_by(cell);
        return cell;
    }

    [[nodiscard]] std::vector<Link> links() const {
        std::vector<Link> all;
        for_each_cell(days_.size(), [&](Cell cell) {
            for (const Cell next : {cell + Cell{0, 1}, cell + Cell{1, 0}}) {
                if (!days_.size().contains(next) || of(cell) == of(next)) continue;
                all.push_back({{std::min(of(cell), of(next)), std::max(of(cell), of(next))},
                               std::max(days_[cell], days_[next]),
                               {cell, next}});
            }
        });
        return all;
    }

private:
    [[nodiscard]] Cell melted_by(Cell cell) const {
        for (const Cell step : edge_steps) {
            if (days_.size().contains(cell + step) && days_[cell + step] < days_[cell])
                return cell + step;
        }
        return cell;
    }

    Grid<Day> days_;
    Grid<int> pond_;
    int count_ = 0;
};

// The first link of each pair of ponds, listed under its day.
std::vector<std::vector<Link>> first_links(std::vector<Link> links) {
    std::ranges::sort(links, {}, [](const Link& link) {
        return std::tuple(link.ponds[0], link.ponds[1], link.day, link.cells[0], link.cells[1]);
    });
    links.erase(std::ranges::unique(links, {}, &Link::ponds).begin(), links.end());
    std::vector<std::vector<Link>> by_day(std::ranges::max(links, {}, &Link::day).day + 1);
    for (const Link& link : links) by_day[link.day].push_back(link);
    return by_day;
}

// Joins the ponds day by day, and returns the links that joined two waters.
//
// One day's joining links form a forest on that morning's waters. Each of the day's other links
// puts a random mark on both of its ends. A link is alone if the marks on one side of it cancel,
// which shows as the forest is taken apart from its leaves.
std::vector<Link> joining_links(const std::vector<std::vector<Link>>& by_day, int ponds) {
    struct Water {
        std::uint64_t marks = 0;
        int links = 0;
        std::size_t link = 0;  // these two are sums, so they are plain when one link is left
        int neighbour = 0;
    };
    std::vector<Water> waters(ponds);
    std::vector<Link> joining;
    Groups joined(ponds);
    Rng rng(1);
    for (const std::vector<Link>& today : by_day) {
        std::vector<int> ends;
        for (const Link& link : today)
            ends.insert(ends.end(), {joined.find(link.ponds[0]), joined.find(link.ponds[1])});
        for (std::size_t i = 0; i < today.size(); ++i) {
            const bool joins = joined.join(ends[2 * i], ends[2 * i + 1]);
            const std::uint64_t mark = joins ? 0 : rng.next();
            for (const std::size_t end : {2 * i, 2 * i + 1}) {
                Water& water = waters[ends[end]];
                water.marks ^= mark;
                if (!joins) continue;
                ++water.links;
                water.link ^= joining.size();
                water.neighbour ^= ends[end ^ 1];
            }
            if (joins) joining.push_back(today[i]);
        }
        for (int leaf : ends) {
            while (waters[leaf].links == 1) {
                const Water gone = std::exchange(waters[leaf], {});
                joining[gone.link].is_alone = gone.marks == 0;
                Water& next = waters[gone.neighbour];
                next = {next.marks ^ gone.marks, next.links - 1, next.link ^ gone.link,
                        next.neighbour ^ leaf};
                leaf = gone.neighbour;
            }
        }
    }
    return joining;
}

// Programs slip on extremes: the last link to open, the last in the file, or the last of the pond
// with most neighbours. Otherwise it takes any.
Link chosen_link(const std::vector<Link>& joining, const std::vector<int>& neighbours, Rng& rng) {
    const int taste = rng.below(4);
    const std::uint64_t salt = rng.next();
    return std::ranges::max(joining, {}, [&](const Link& link) {
        const auto [one, other] = link.ponds;
        const std::array extremes{link.day, 0, std::max(neighbours[one], neighbours[other]),
                                  Rng(salt + one, other).below(1 << 30)};
        return std::tuple(link.is_alone, extremes.at(taste), link.cells[0], link.cells[1]);
    });
}

// The waters of the link's day, but for the link itself; or of the day before, if it has a spare.
Groups sides_of(const Link& chosen, const std::vector<std::vector<Link>>& by_day, int ponds) {
    Groups sides(ponds);
    for (Day day = 0; day < chosen.day + (chosen.is_alone ? 1 : 0); ++day) {
        for (const Link& link : by_day[day]) {
            if (link.ponds != chosen.ponds) sides.join(link.ponds[0], link.ponds[1]);
        }
    }
    return sides;
}

}  // namespace

std::optional<Generated> across_a_link(const Surface& surface, Swans swans, Rng& rng,
                                       std::optional<Day> day) {
    if (surface == Surface(surface.size())) return std::nullopt;
    const Ponds ponds(surface);
    const std::vector<Link> links = ponds.links();
    if (links.empty()) return std::nullopt;
    const std::vector<std::vector<Link>> by_day = first_links(links);
    std::vector<Link> joining = joining_links(by_day, ponds.count());
    std::erase_if(joining, [&](const Link& link) { return day && link.day != day; });
    if (joining.empty()) return std::nullopt;
    std::vector<int> neighbours(ponds.count());
    for (const std::vector<Link>& today : by_day) {
        for (const Link& link : today) {
            for (const int pond : link.ponds) ++neighbours[pond];
        }
    }
    const Link chosen = chosen_link(joining, neighbours, rng);

    Groups sides = sides_of(chosen, by_day, ponds.count());
    const auto side_of = [&](Cell cell) { return sides.find(ponds.of(cell)); };
    std::array<Cell, 2> places = chosen.cells;
    if (swans == Swans::sides) {
        for (Cell& place : places) {
            const int side = side_of(place);
            int seen = 0;
            for_each_cell(surface.size(), [&](Cell cell) {
                if (side_of(cell) == side && rng.one_in(++seen)) place = cell;
            });
        }
    } else if (swans == Swans::detour) {
        places =
            std::ranges::max(links, {}, [&](const Link& link) {
                const std::array faces{side_of(link.cells[0]), side_of(link.cells[1])};
                return std::pair(std::ranges::is_permutation(
                                     faces, std::array{side_of(places[0]), side_of(places[1])}),
                                 distance(link.cells[0], places[0]) - 4 * link.day);
            }).cells;
    }
    return Generated{Lake(surface, ponds.nearest_water(places[0]), ponds.nearest_water(places[1])),
                     chosen.day};
}

}  // namespace swanlake
