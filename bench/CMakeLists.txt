# The programs that scripts/bench measures against, linked as the command is.
swanlake_target(bench_read_only EXECUTABLE SOURCES programs/read_only.cpp)
swanlake_target(bench_ordinary EXECUTABLE SOURCES programs/ordinary.cpp)
swanlake_target(bench_slowed EXECUTABLE SOURCES programs/ordinary.cpp programs/slowdown.cpp)
swanlake_target(swanlake_headline EXECUTABLE SOURCES headline.cpp OPTIMISE -O0 LINKS swanlake_suite)
add_custom_target(swanlake_bench_programs)
foreach(target IN ITEMS bench_read_only bench_ordinary bench_slowed swanlake_headline)
  target_link_options(${target} PRIVATE ${static_linking})
  set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON UNITY_BUILD OFF)
  add_dependencies(swanlake_bench_programs ${target})
endforeach()

find_package(benchmark QUIET)
if(NOT benchmark_FOUND)
  message(WARNING "The benchmarks are left out: they need Google Benchmark")
  return()
endif()

swanlake_target(swanlake_bench EXECUTABLE SOURCES benchmarks.cpp
  LINKS swanlake_core benchmark::benchmark)

# Each benchmark once, untimed, so that none rots.
if(NOT SWANLAKE_SANITIZE)
  set(quick "^(read|gen|solve/bitplane)/")
  add_test(NAME Benchmarks.RunOnce COMMAND swanlake_bench --benchmark_filter=${quick} --once)
  add_test(NAME SlowBenchmarks.RunOnce COMMAND swanlake_bench --benchmark_filter=-${quick} --once)
  set_tests_properties(SlowBenchmarks.RunOnce PROPERTIES LABELS slow COST 2)
endif()
