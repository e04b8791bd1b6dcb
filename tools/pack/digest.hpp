#pragma once

#include <string>
#include <string_view>

namespace swanlake {

// In hex, as sha256sum prints it.
[[nodiscard]] std::string sha256(std::string_view bytes);

// A UUID of version 5, so the same name gives the same one.
[[nodiscard]] std::string uuid_named(std::string_view name);

[[nodiscard]] std::string to_base64(std::string_view bytes);
[[nodiscard]] std::string from_base64(const std::string& text);

}  // namespace swanlake
