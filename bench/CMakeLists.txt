# The programs that scripts/bench measures against, linked as the command is.
add_executable(bench_read_only programs/read_only.cpp)
add_executable(bench_ordinary programs/ordinary.cpp)
add_executable(bench_slowed programs/ordinary.cpp programs/slowdown.cpp)
foreach(name IN ITEMS read_only ordinary slowed)
  swanlake_configure(bench_${name})
  target_link_options(bench_${name} PRIVATE $<$<BOOL:${link_statically}>:-static>)
endforeach()

add_executable(swanlake_headline headline.cpp)
swanlake_configure(swanlake_headline)
target_compile_options(swanlake_headline PRIVATE -O0)  # it only waits for other processes
target_link_libraries(swanlake_headline PRIVATE swanlake_harness)

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(WARNING "The benchmarks are left out: they need Google Benchmark")
  return()
endif()

add_executable(swanlake_bench benchmarks.cpp peak_memory.cpp)
swanlake_configure(swanlake_bench)
target_link_libraries(swanlake_bench PRIVATE swanlake_faults benchmark::benchmark)

# Each benchmark once, untimed, so that none rots.
if(NOT SWANLAKE_SANITIZE)
  add_test(NAME Benchmarks.RunOnce COMMAND swanlake_bench --once)
endif()
