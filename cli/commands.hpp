#pragma once

#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "cli/inputs.hpp"
#include "harness/report/report.hpp"

namespace swanlake::cli {

Status run_solve(Parser& parser);
Status run_gen(Parser& parser);
Status run_validate(Parser& parser);
Status run_list(Parser& parser);
Status run_crosscheck(Parser& parser);
Status run_pack(Parser& parser);
Status run_audit(Parser& parser);
Status run_judge(Parser& parser);
Status run_stress(Parser& parser);
Status run_fuzz(Parser& parser);
Status run_compare(Parser& parser);
Status run_show(Parser& parser);

}  // namespace swanlake::cli
