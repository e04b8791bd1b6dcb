#include <array>

#include "lake/named.hpp"
#include "solvers/wrong/fault.hpp"
#include "solvers/wrong/least_steps.hpp"
#include "solvers/wrong/program.hpp"

namespace swanlake {
namespace {

// cmake/faults.cmake reads each summary from here: the first string after the name.
auto catalogue() {
    using enum Verdict;
    using enum Trait;
    return std::to_array<Fault>({
        {"swans-do-not-melt", TLE, none, "A swan's cell does not melt the ice beside it.",
         "Put 'L' cells in the melting queue along with '.' cells."},
        {"second-swan-does-not-melt", WA, none, "Only one swan's cell melts the ice beside it.",
         "Queue both 'L' cells as water, not just the one that you search from."},
        {"one-swan-per-row", WA, none, "At most one swan is read from a row.",
         "Look at every cell of a row; do not stop at the first 'L'."},
        {"swan-at-origin", TLE, none, "A swan at (0, 0) is taken for one not found yet.",
         "Count the swans, or start their coordinates at -1."},
        {"finds-own-swan", WA, one_verdict,
         "The search stops at the first swan that it sees, which is its own.",
         "Mark the starting cell as visited, or compare with the other swan's position."},
        {"marks-row-row", WA, none,
         "A typo marks the cell (row, row) as visited in place of the swan's own.",
         "Check both indices where the search's first cell is marked."},
        {"melts-in-place",
         WA,
         none,
         "Ice melts in place during a scan, so the melt runs ahead within one day.",
         "Collect the day's cells first and melt them afterwards.",
         {},
         {},
         1.5},
        {"melt-runs-on", WA, one_verdict,
         "A day's melt goes on until its queue is empty, so all ice melts on day 1.",
         "Handle only the cells that were in the queue when the day began."},
        {"border-is-water", WA, one_verdict,
         "What lies outside the lake counts as water and melts the edge.",
         "Check the bounds, or pad with a value that is neither water nor ice."},
        {"live-queue-size", WA, none,
         "A day's loop reads the queue's size while the queue changes.",
         "Store the size before the loop, or use a second queue for tomorrow."},
        {"melts-across-corners", WA, one_verdict,
         "Ice melts where it touches water only at a corner.",
         "Melt in four directions, not eight."},
        {"swims-across-corners", WA, one_verdict,
         "Swans move between cells that touch only at a corner.",
         "Swim in four directions, not eight."},
        {"rows-wrap", WA, one_verdict,
         "A flat index joins the end of a row to the start of the next.",
         "Check the column before adding or subtracting 1."},
        {"columns-checked-as-rows", TLE, none,
         "Columns are checked against the number of rows, or the other way round.",
         "Compare the row with R and the column with C; try a lake that is not square."},
        {"missing-direction", WA, none,
         "One of the four directions is missing from the table of moves.",
         "Check that the table holds up, down, left and right, and that the loop visits all four."},
        {"melts-before-checking", WA, only_at_zero,
         "The first melt comes before the first check, so the answer is never 0.",
         "Check whether the swans already meet before any ice melts."},
        {"last-row-lost", TLE, none, "An array is one row short, so row 1500 is lost.",
         "If you count from 1, declare at least 1502 rows.", "solid --rows 1500 --cols 2 --turn 0",
         "solid --rows 1499 --cols 2 --turn 0"},
        {"last-column-lost", TLE, none, "An array is one column short, so column 1500 is lost.",
         "Leave room for counting from 1 and for the string's terminator: 1502 columns.",
         "solid --rows 2 --cols 1500 --turn 0", "solid --rows 2 --cols 1499 --turn 0"},
        {"ten-bit-columns", TLE, none,
         "Coordinates are packed into one number with only ten bits for the column.",
         "Columns reach 1499: shift by 11 bits or more.", "solid --rows 2 --cols 1100 --turn 0",
         "solid --rows 2 --cols 1024 --turn 0"},
        {"sixteen-bit-cells", TLE, none, "A cell's number is kept in 16 bits.",
         "A lake has up to 2,250,000 cells: use a 32-bit integer.",
         "solid --rows 280 --cols 240 --answer 120 --turn 3",
         "solid --rows 256 --cols 256 --answer 120 --turn 3"},
        {"ring-queue-wraps", WA, none,
         "A circular queue of about a million cells overwrites itself.",
         "All 2,250,000 cells can be water at once: size the queue for that.",
         "wall --answer 20 --turn 4", "wall --rows 1000 --cols 1000 --answer 20 --turn 4"},
        {"queue-overflows", RE, one_verdict,
         "A queue in a fixed array is too small for a lake that is nearly all water.",
         "Size it for 1500 * 1500 cells, or use a queue that grows.", "wall --answer 3 --turn 0",
         "wall --rows 1400 --cols 1400 --answer 3 --turn 0"},
        {"search-restarts", TLE, one_verdict, "The swan's search starts from scratch every day.",
         "Keep the ice that stopped today's search, and resume from it tomorrow.",
         "wall --answer 500 --turn 0", "wall --answer 5 --turn 0", 2.7,
         least_steps::searching_daily},
        {"melt-scans-lake", TLE, one_verdict, "Each day's melt scans the whole lake.",
         "Keep a queue of the cells that melted yesterday; only their neighbours can melt.",
         "solid --turn 0", "solid --answer 20 --turn 0", 1.5, least_steps::scanning_daily},
        {"melted-cells-stay", TLE, one_verdict,
         "Cells stay in the melting queue after they have melted their neighbours.",
         "Drop a cell once it has been handled: it can melt nothing more.", "solid --turn 0",
         "solid --answer 200 --turn 0", 2.3, least_steps::melting_all_water_daily},
        {"all-ice-gone", WA, one_verdict,
         "The answer is taken to be the day on which the last ice melts.",
         "Stop as soon as the swans are joined; ice elsewhere does not matter."},
        {"upper-bound-untried", WA, one_verdict, "The bisection never tries its upper bound.",
         "Start with the upper bound as the best answer, or loop while low <= high."},
        {"last-midpoint", WA, one_verdict, "The bisection prints its last midpoint.",
         "Print the least day that succeeded; the last one tried may have failed."},
        {"cap-half-side", WA, one_verdict, "The days are capped at half the longer side.",
         "Swans in opposite corners wait (R + C - 2) / 2 days."},
        {"cap-750", WA, one_verdict, "The days are capped at 750.", "The answer reaches 1499.",
         "solid --rows 4 --cols 1500 --turn 0", "solid --rows 3 --cols 1500 --turn 0"},
        {"cap-1000", WA, one_verdict, "The days are capped at 1000.", "The answer reaches 1499.",
         "solid --rows 504 --cols 1500 --turn 0", "solid --rows 502 --cols 1500 --turn 0"},
        {"signed-byte-days", WA, one_verdict,
         "Days are kept in a signed byte, which wraps after 127.",
         "The answer reaches 1499: use at least 16 bits.", "solid --rows 1 --cols 257",
         "solid --rows 1 --cols 256"},
        {"unsigned-byte-days", WA, one_verdict,
         "Days or day stamps are kept in a byte, which wraps after 255.",
         "The answer reaches 1499: use at least 16 bits.", "solid --rows 1 --cols 513",
         "solid --rows 1 --cols 512"},
        {"search-per-water-cell", TLE, none,
         "Each water cell runs its own search for the melt days.",
         "Put all water in the queue first and run one search.", "wedge --answer 5 --turn 1",
         "solid --turn 0", 1.1},
        {"only-swans-water-melts", WA, one_verdict,
         "Only the water that the swans can reach melts ice.",
         "Every pond melts the ice around it from day 1: queue all water."},
        {"half-the-ice", WA, one_verdict,
         "The answer is taken to be half the fewest ice cells on a route.",
         "Separate stretches of ice melt at the same time: the slowest one decides."},
        {"first-arrival-final", WA, one_verdict,
         "A plain BFS over melt days keeps the first route that reaches a cell.",
         "Take cells in order of day, with a priority queue or one bucket a day."},
        {"sum-of-days", WA, none,
         "Dijkstra minimises the sum of the melt days on a route, not their maximum.",
         "Relax with max(day so far, the cell's day)."},
        {"revisits-cells", TLE, none,
         "A BFS queues a cell again whenever it finds a better day for it.",
         "Take cells in order of day, so that each is final when first taken.",
         "wedge --answer 5 --turn 0", "solid --turn 0", 1.3},
        {"recursive-flood", RE, small_stack,
         "The flood is recursive, and overflows the stack on a long route.",
         "Use a queue or an explicit stack: a route can be over a million cells long.",
         "spiral --turn 0", "spiral --rows 100 --cols 100 --turn 0"},
        {"marks-when-popped", MLE, none,
         "Cells are marked when they leave the queue, so their copies multiply.",
         "Mark a cell as visited when you push it.", "wall --rows 60 --cols 60 --answer 2 --turn 0",
         "column --answer 100", 2.5},
        {"id-uses-rows", WA, one_verdict, "Union-find numbers a cell row * R + column.",
         "Multiply the row by the number of columns."},
        {"fronts-join-late", WA, one_verdict,
         "Union-find joins two cells that melt on the same day only a day later.",
         "When a cell melts, join it to every neighbour that is water by then."},
        {"unbalanced-sets", TLE, none, "Union-find uses neither ranks nor path compression.",
         "Compress paths in find, and hang the smaller set under the larger.",
         "serpentine --turn 4", "row --answer 100", 1.7},
    });
}

}  // namespace

std::span<const Fault> all_faults() {
    static const auto table = [] {
        auto faults = catalogue();
        for (Fault& fault : faults) {
            const PlainProgram& program = find_named(all_plain_programs(), "program", fault.name);
            fault.source = program.source;
            fault.diff = program.diff;
            fault.solve = program.solve;
        }
        return faults;
    }();
    return table;
}

}  // namespace swanlake
