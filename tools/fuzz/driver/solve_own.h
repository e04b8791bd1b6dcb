// Comes before the user's file. The linker does not see a function's return type, so the compiler
// has to.
namespace swanlake { class Lake; }
int solve_own(const swanlake::Lake& lake);
