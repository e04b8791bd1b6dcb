find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(WARNING "The benchmarks are left out: they need Google Benchmark")
  return()
endif()

swanlake_sources(bench_sources .)
add_executable(swanlake_bench ${bench_sources})
swanlake_configure(swanlake_bench)
target_link_libraries(swanlake_bench PRIVATE swanlake_faults benchmark::benchmark)

# Each benchmark once, untimed, so that none rots.
if(NOT SWANLAKE_SANITIZE)
  add_test(NAME Benchmarks.RunOnce COMMAND swanlake_bench --once)
endif()
