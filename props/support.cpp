#include "props/support.hpp"

#include "base/text.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"

namespace swanlake {

std::ostream& operator<<(std::ostream& out, const Lake& lake) { return out << to_text(lake); }

namespace test {

Lake lake_of(const std::string& rows) { return parse_lake(replace_all(rows, "/", "\n")); }

Reading tolerantly(std::string_view text, std::optional<VectorPath> path) {
    Source source(text, "f");
    return read_tolerant(source, path);
}

Lake strictly(std::string_view text) {
    Source source(text, "f");
    return read_strict(source);
}

}  // namespace test
}  // namespace swanlake
