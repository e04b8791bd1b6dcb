#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "base/text.hpp"
#include "lake/lake.hpp"

namespace swanlake {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as in a file's name or a program's output, become U+FFFD.
[[nodiscard]] inline std::string dumped(const Json& object) {
    return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

// The library copies and prints by recursion, so deep nesting would overflow the stack.
[[nodiscard]] inline Json parse_json(const std::string& bytes) {
    return Json::parse(as_utf8(bytes), [](int depth, Json::parse_event_t, Json&) {
        constexpr int most_levels = 32;
        if (depth > most_levels)
            throw Error(formatted("it is nested over {} levels deep", most_levels));
        return true;
    });
}

template <class Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace swanlake
