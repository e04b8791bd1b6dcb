# With SWANLAKE_FUZZ each target is a fuzzer. Without, it replays the seeds, under any compiler.
if(base IN_LIST suite_folders)
  set(file_targets zip names)
endif()
foreach(name IN ITEMS solvers readers generator ${file_targets})
  swanlake_target(fuzz_${name} EXECUTABLE SOURCES ${name}.cpp LINKS swanlake_counted OPTIMISE -O0)
  set_target_properties(fuzz_${name} PROPERTIES UNITY_BUILD OFF)
  if(NOT SWANLAKE_FUZZ)
    target_link_libraries(fuzz_${name} PRIVATE fuzz_replay)
  elseif(DEFINED ENV{LIB_FUZZING_ENGINE})
    target_link_libraries(fuzz_${name} PRIVATE $ENV{LIB_FUZZING_ENGINE})
  else()
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
target_sources(fuzz_solvers PRIVATE mutator.cpp)

# Tracing comparisons takes most of a solver's time, and only helps to mutate bytes.
if(SWANLAKE_FUZZ AND NOT DEFINED ENV{LIB_FUZZING_ENGINE})
  foreach(target IN ITEMS fuzz_solvers swanlake_objects swanlake_counted swanlake_core)
    target_compile_options(${target} PRIVATE -fno-sanitize-coverage=trace-cmp)
  endforeach()
endif()

if(NOT SWANLAKE_FUZZ)
  swanlake_target(fuzz_replay OBJECT SOURCES replay.cpp OPTIMISE -O0)
  add_test(NAME Replay.solvers COMMAND fuzz_solvers ${PROJECT_SOURCE_DIR}/corpus)
  add_test(NAME Replay.readers COMMAND fuzz_readers ${PROJECT_SOURCE_DIR}/corpus)
  add_test(NAME Replay.generator COMMAND fuzz_generator --random)
  set_tests_properties(Replay.generator PROPERTIES
    PASS_REGULAR_EXPRESSION "every family has been built.*replayed")
  foreach(name IN LISTS file_targets)
    add_test(NAME Replay.${name} COMMAND fuzz_${name} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  endforeach()
  # Through a shell, since ctest fails a command that aborts, whatever it prints.
  add_test(NAME Replay.AFaultStopsTheSolversTarget COMMAND sh -c
    "SWANLAKE_FUZZ_FAULT=rows-wrap \"$0\" \"$1\"; true" $<TARGET_FILE:fuzz_solvers> ${PROJECT_SOURCE_DIR}/corpus)
  set_tests_properties(Replay.AFaultStopsTheSolversTarget PROPERTIES
    PASS_REGULAR_EXPRESSION "FINDING: the solvers disagree.*\nrows-wrap: [0-9]")
endif()
