#pragma once

#include "cases/manifest.hpp"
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
    Dialect dialect;
    bool json = false;

    explicit ProgramFlags(Parser& parser,
                          const std::string& what = "A source file or an executable");

    // Takes a package's limits where no flag has set them, and builds as its judge does.
    void adopt(const std::optional<Manifest>& package, const Parser& parser);

    [[nodiscard]] std::vector<ProgramSpec> all() const;
    [[nodiscard]] ProgramSpec only() const;
};

}  // namespace swanlake
