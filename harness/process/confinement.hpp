#pragma once

#include "base/files.hpp"

// What a confined command may read. The launcher's sandbox.hpp holds it to that.
namespace swanlake {

// Of this kernel; 0 if it has no Landlock.
[[nodiscard]] int landlock_abi();

// For the rest of this process, commands run with the user's rights and environment.
void turn_off_sandbox();
[[nodiscard]] bool is_sandbox_on();
[[nodiscard]] inline bool are_programs_confined() { return is_sandbox_on() && landlock_abi() > 0; }

// From now on no program reads it, though it lies in a folder that the program may read.
void hide_from_programs(const fs::path& path);
// Those, and each installed swanlake.
[[nodiscard]] const Strings& hidden_paths();

[[nodiscard]] const Strings& system_paths();

// The file, and the parts of its installation that a compiler or a runtime needs. That is not the
// whole prefix, which may be a home folder.
[[nodiscard]] Strings installation_of(const fs::path& file);

// One of the small programs that are installed beside this one.
[[nodiscard]] std::string helper_program(std::string_view name);

}  // namespace swanlake
