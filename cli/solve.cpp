#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>

#include "cases/loader.hpp"
#include "cli/parser.hpp"
#include "solvers/bitplane/bitplane.hpp"

namespace swanlake {
namespace {

constexpr int huge_page = 2 << 20;

// Only hints: if the kernel or the allocator declines, memory comes as before.
void move_heap_to_a_huge_page() {
#ifdef __GLIBC__
    // A block of twice the size holds an aligned page that nothing has touched. The part before the
    // page is kept for good, so that malloc goes on from there.
    mallopt(M_MMAP_THRESHOLD, 3 * huge_page);
    char* const block = static_cast<char*>(std::malloc(std::size_t{2} * huge_page));
    if (block == nullptr) return;
    const std::size_t before = huge_page - reinterpret_cast<std::uintptr_t>(block) % huge_page;
    madvise(block + before, huge_page, MADV_HUGEPAGE);
    mallopt(M_TOP_PAD, huge_page);  // or the heap would shrink again at once
    [[maybe_unused]] static void* volatile kept = std::realloc(block, before);
    mallopt(M_MMAP_THRESHOLD, huge_page);
#endif
}

// If the file ("-" for standard input) holds a large lake, the next 2 MB of the heap become one
// huge page. That costs half as much as the 200 small pages that a solve would touch. It changes
// malloc for the whole process, so it is the command's business and not the library's.
void prepare_heap_for(const std::string& file) {
    constexpr off_t least_bytes = 1'500'000;
    struct stat status{};
    const int failed = file == "-" ? fstat(STDIN_FILENO, &status) : stat(file.c_str(), &status);
    if (failed == 0 && status.st_size >= least_bytes) move_heap_to_a_huge_page();
}

// Fresh memory is a large part of its time, so it gets a cheap heap, and no copy of the lake.
Day solve_by_default(const std::string& file) {
    prepare_heap_for(file);
    return bitplane::solve_on(given_lake(file), best_vector_path());
}

// What the user's solver prints is no part of the answer.
SolverRun run_silenced(const SolverOrFault& own, const Lake& lake) {
    const int output = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
    const SolverRun result = own.run(lake, nullptr);
    std::cout.flush();
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    return result;
}

}  // namespace

Status run_solve(Parser& parser) {
    std::string file = "-";
    std::string name(default_solver);
    lake_flag(parser, file);
    parser.text("--solver", "NAME", name, "A solver or a fault (default bitplane)");
    parser.parse();

    const SolverOrFault solver = find_solver(name);
    const FaultRunner run_fault = solver.fault != nullptr ? tools().run_fault : nullptr;
    const SolverRun result = name == default_solver ? SolverRun{solve_by_default(file)}
                             : name == "own"        ? run_silenced(solver, given_lake(file))
                                                    : solver.run(given_lake(file), run_fault);
    if (result.overrun) {
        complain(
            formatted("{} gives no answer on this lake: it would get {}", name, result.text()));
    } else {
        print(result.text() + '\n');
    }
    return finding_if(result.overrun.has_value());
}

}  // namespace swanlake
