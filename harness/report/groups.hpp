#pragma once

#include "harness/report/page.hpp"

// What `judge` adds to its reports for a scored package. For other tests, these add nothing.
namespace swanlake::report {

[[nodiscard]] std::string points_by_group(const std::vector<Entry>& entries);
[[nodiscard]] Json with_groups(const Entry& entry, Json object);
// To a table with a heading and a row for each entry.
void add_group_columns(Table& table, const std::vector<Entry>& entries);

}  // namespace swanlake::report
