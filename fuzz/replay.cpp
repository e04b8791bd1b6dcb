// Stands in for libFuzzer's main: runs the target once on each file given, or under a folder.
// For a target whose input is no lake, --random stands for a fixed set of random bytes.
#include <array>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "fuzz/target.hpp"
#include "gen/rng.hpp"

int main(int argc, char** argv) {
    namespace fs = std::filesystem;
    int inputs = 0;
    const auto replay = [&](const fs::path& path) {
        if (!fs::is_regular_file(path)) return;
        std::ifstream file(path, std::ios::binary);
        const std::string bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        ++inputs;
    };
    for (int i = 1; i < argc; ++i) {
        if (std::string_view(argv[i]) == "--random") {
            for (swanlake::Rng rng(1); inputs < 40000; ++inputs) {
                const std::array words{rng.next(), rng.next()};
                LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(words.data()),
                                       sizeof words);
            }
        }
        replay(argv[i]);
        if (!fs::is_directory(argv[i])) continue;
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(argv[i]))
            replay(entry);
    }
    std::printf("replayed %d inputs\n", inputs);
    return inputs > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
