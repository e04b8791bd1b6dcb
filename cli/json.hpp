#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "cli/console.hpp"

namespace swanlake::cli {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as in a file's name or a program's output, become U+FFFD.
inline void print_json(const Json& object) {
    say("{}", object.dump(2, ' ', false, Json::error_handler_t::replace));
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json(nullptr);
}

}  // namespace swanlake::cli
