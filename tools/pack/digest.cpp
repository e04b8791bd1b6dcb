#include <resolv.h>
#include <sha2.h>
#include <uuid/uuid.h>

#include <array>

#include "tools/pack/contest.hpp"

namespace swanlake {

std::string sha256(std::string_view bytes) {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
    return SHA256Data(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(),
                      hex.data());
}

std::string uuid_named(std::string_view name) {
    uuid_t uuid;
    uuid_generate_sha1(uuid, *uuid_get_template("oid"), name.data(), name.size());
    std::array<char, UUID_STR_LEN> text{};
    uuid_unparse_lower(uuid, text.data());
    return text.data();
}

std::string to_base64(std::string_view bytes) {
    std::string text(bytes.size() / 3 * 4 + 5, '\0');
    text.resize(b64_ntop(reinterpret_cast<const u_char*>(bytes.data()), bytes.size(), text.data(),
                         text.size()));
    return text;
}

std::string from_base64(const std::string& text) {
    std::string bytes(text.size(), '\0');
    const int size = b64_pton(text.c_str(), reinterpret_cast<u_char*>(bytes.data()), bytes.size());
    if (size < 0) throw Error("found other text where base64 is expected");
    bytes.resize(size);
    return bytes;
}

}  // namespace swanlake
