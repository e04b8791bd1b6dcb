#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lake/lake.hpp"

namespace swanlake {

// "a, b or c"
inline std::string either_of(const std::vector<std::string_view>& names) {
    std::string text;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (i > 0) text += i + 1 == names.size() ? " or " : ", ";
        text += names[i];
    }
    return text;
}

// "1 lake", "2 lakes"
inline std::string counted(auto count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

template <class Table>
std::vector<std::string_view> names_of(const Table& table) {
    std::vector<std::string_view> names;
    names.reserve(table.size());
    for (const auto& entry : table) names.push_back(entry.name);
    return names;
}

// The entry of a table with this name, or an Error that offers the valid ones.
template <class Table>
const auto& find_named(const Table& table, std::string_view kind, std::string_view name) {
    for (const auto& entry : table) {
        if (entry.name == name) return entry;
    }
    throw Error("no " + std::string(kind) + " is named '" + std::string(name) + "'; choose " +
                either_of(names_of(table)));
}

}  // namespace swanlake
