#include "gen/sweep.hpp"
#include "harness/report/page.hpp"
#include "lake/named.hpp"

namespace swanlake::report {

std::string coverage(const Search& search, const SearchOptions& options) {
    Strings covered;
    Strings open;
    const auto tally = [&](std::size_t done, std::size_t all, std::string_view what) {
        if (done > 0)
            covered.push_back(done == all ? formatted("all {} {}", all, what)
                                          : formatted("{} of {} {}", done, all, what));
        if (done < all) open.push_back(formatted("{} {}", all - done, what));
    };
    if (options.exhaustive_cells) {
        const int side = options.rules.largest_side;
        covered.push_back(
            formatted("every lake of up to {} cells{}{}", *options.exhaustive_cells,
                      side < *options.exhaustive_cells ? formatted(" and {} a side", side) : "",
                      options.shard.count > 1 ? " in this shard" : ""));
        open = {"larger lakes", "the built-in tests"};
    } else {
        if (search.saved_lakes > 0) covered.push_back(counted(search.saved_lakes, "saved lake"));
        tally(search.built_in_tests, search.all_built_in_tests, "built-in tests");
        tally(search.widths.size(), options.rules.bound(), "widths");
        tally(search.heights.size(), options.rules.bound(), "heights");
        tally(search.answers.size(), std::min(latest_thin_answer, options.rules.bound() - 1),
              "answers of thin lakes");
        open.emplace_back("most sizes and answers of large lakes");
    }
    if (!options.rules.admits_answer(0)) open.emplace_back("the answer 0 (see --allow-zero)");
    return (covered.empty() ? "" : line("Covered: {}.", joined(covered, ", "))) +
           line("Not covered: {}.", joined(open, ", "));
}

}  // namespace swanlake::report
