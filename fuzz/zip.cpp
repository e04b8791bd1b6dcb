// Any bytes give an Error that names the zip, or files that all lie in the folder given.
#include <csignal>

#include "base/files.hpp"
#include "fuzz/target.hpp"

namespace {

void unpack_and_check(std::string_view bytes) {
    using namespace swanlake;
    const Scratch scratch;
    const fs::path zip = scratch.path() / "tests.zip";
    const fs::path folder = scratch.path() / "unpacked";
    write_file(zip, bytes);
    fs::create_directory(folder);
    try {
        const Tree tree = unpack_zip(zip, folder);
        for (const auto& [name, file] : tree) {
            if (file.parent_path() != folder || !fs::exists(file))
                fuzz::report(name + " was not unpacked into the folder");
            if (name.empty() || name.ends_with('/') == fs::is_regular_file(file))
                fuzz::report("a folder and a file were confused");
        }
        if (std::distance(fs::directory_iterator(folder), {}) != std::ssize(tree))
            fuzz::report("the folder holds other files than those listed");
    } catch (const Error& refusal) {
        if (!std::string_view(refusal.what()).starts_with(zip.string() + ": "))
            fuzz::report(std::string("an error without the zip's name: ") + refusal.what());
    }
    if (std::distance(fs::directory_iterator(scratch.path()), {}) != 2)
        fuzz::report("a file was written beside the folder");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        unpack_and_check(swanlake::fuzz::as_text(data, size));
        swanlake::throw_if_interrupted();
    } catch (const swanlake::Interrupted& interrupted) {
        std::raise(interrupted.signal);  // the Scratch held it back from the fuzzer
    }
    return 0;
}
