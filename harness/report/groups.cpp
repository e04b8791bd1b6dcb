#include "harness/report/groups.hpp"

namespace swanlake::report {

std::string points_by_group(const Entry& entry, const Screen& screen) {
    if (entry.groups.empty()) return "";
    Table table{{"subtask", "max side", "verdict", "passed", "points"}};
    for (const GroupGrade& group : entry.groups)
        table.push_back({std::to_string(table.size()), std::to_string(group.largest_side),
                         std::string(group.verdict ? name_of(*group.verdict) : "not run"),
                         formatted("{}/{}", group.passed, group.tests),
                         formatted("{}/{}", group.earned(), group.points)});
    return '\n' + plain_table(table, "<>v>", screen) + '\n' +
           line("{} of {} points", entry.points(), entry.most_points());
}

std::string points_by_group(const std::vector<Entry>& entries) {
    if (entries.empty() || entries[0].groups.empty()) return "";
    Table table{{"points by subtask"}};
    for (const Entry& entry : entries) table.push_back({entry.build.spec.text});
    add_group_columns(table, entries);
    return '\n' + plain_table(table, "<>");
}

Json with_groups(const Entry& entry, Json object) {
    if (entry.groups.empty()) return object;
    object.update({{"points", entry.points()}, {"max_points", entry.most_points()}});
    for (const GroupGrade& group : entry.groups)
        object["groups"].push_back(
            {{"max_side", group.largest_side},
             {"verdict", group.verdict ? Json(name_of(*group.verdict)) : Json()},
             {"tests", group.tests},
             {"passed", group.passed},
             {"points", group.earned()},
             {"max_points", group.points}});
    return object;
}

void add_group_columns(Table& table, const std::vector<Entry>& entries) {
    for (std::size_t row = 0; row < entries.size(); ++row) {
        for (const GroupGrade& group : entries[row].groups) {
            if (row == 0) table[0].push_back(formatted("up to {}", group.largest_side));
            table[row + 1].push_back(std::to_string(group.earned()));
        }
    }
}

}  // namespace swanlake::report
