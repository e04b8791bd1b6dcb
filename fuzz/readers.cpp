// On any bytes, the readers give a lake or an Error, and never differ on what they accept.
#include "fuzz/target.hpp"
#include "lake/read.hpp"
#include "lake/write.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace swanlake;
    const std::string_view text = fuzz::as_text(data, size);
    const auto tolerantly = [&](std::optional<VectorPath> path) {
        Source source(text, "input");
        return fuzz::LakeOrError([&] { return read_tolerant(source, path).lake; });
    };
    const fuzz::LakeOrError plain = tolerantly(std::nullopt);
    for (const VectorPath path : vector_paths()) {
        const fuzz::LakeOrError fast = tolerantly(path);
        if (fast.lake != plain.lake || fast.error != plain.error)
            fuzz::report("the fast path differs: " + fast.error + " / " + plain.error);
    }
    if (!plain.lake && !plain.error.starts_with("input:"))
        fuzz::report("an error without a place: " + plain.error);
    if (plain.lake && parse_lake(to_text(*plain.lake)) != plain.lake)
        fuzz::report("writing and reading changed the lake");

    Source source(text, "input");
    const fuzz::LakeOrError strict([&] { return read_strict(source); });
    if (strict.lake && (strict.lake != plain.lake || to_text(*strict.lake) != text))
        fuzz::report("the strict reader took what is not the lake's one spelling");
    return 0;
}
