#pragma once

#include "cli/parser.hpp"
#include "harness/toolchain/toolchain.hpp"

namespace swanlake {

void limits_flags(Parser& parser, Limits& limits);
void explain_flag(Parser& parser, double& seconds);
void sandbox_flag(Parser& parser);

struct ProgramFlags {
    Strings files;
    Strings commands;
    std::string language;
    Limits limits;
    bool json = false;

    explicit ProgramFlags(Parser& parser,
                          const std::string& what = "A source file or an executable");

    [[nodiscard]] std::vector<ProgramSpec> all() const;
    [[nodiscard]] ProgramSpec only() const;
};

}  // namespace swanlake
