#pragma once

#include <span>
#include <string_view>

namespace swanlake {

// A file that cmake/embed.cmake put into the binary, so that it needs no checkout.
struct Resource {
    std::string_view name;
    std::string_view bytes;
};

[[nodiscard]] std::span<const Resource> all_resources();

}  // namespace swanlake
