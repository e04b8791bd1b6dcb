#pragma once

#include <nlohmann/json.hpp>
#include <optional>

namespace swanlake {

using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8, as in a file's name or a program's output, become U+FFFD.
[[nodiscard]] inline std::string dumped(const Json& object) {
    return object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <class Value>
[[nodiscard]] Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

}  // namespace swanlake
