#include "tools/pack/parts.hpp"

namespace swanlake::formats {

// online-judge-tools stops at any other file beside the tests, so the rest has a folder.
extern constexpr Format plain{
    .name = "plain",
    .summary = "01.in, 01.out and so on, for Baekjoon, online-judge-tools or a script; the default",
    .lay_out =
        [](const Problem& problem, Strings&) {
            Files files;
            add_flat_tests(files, problem, "");
            add_setter_kit(files, problem);
            return files;
        },
    .input_path = flat_input,
    .test_names = TestNames::any,
    .manifest = "setter/manifest.json",
};

}  // namespace swanlake::formats
