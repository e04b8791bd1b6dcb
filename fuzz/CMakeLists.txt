# With SWANLAKE_FUZZ each target is a fuzzer. Without, it replays the seeds, under any compiler.
foreach(name IN ITEMS solvers readers generator)
  add_executable(fuzz_${name} ${name}.cpp)
  swanlake_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE swanlake_faults)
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

if(NOT SWANLAKE_FUZZ)
  add_library(fuzz_replay OBJECT replay.cpp)
  swanlake_configure(fuzz_replay)
  target_include_directories(fuzz_replay PRIVATE ${PROJECT_SOURCE_DIR})
  add_test(NAME Replay.solvers COMMAND fuzz_solvers ${PROJECT_SOURCE_DIR}/corpus)
  add_test(NAME Replay.readers COMMAND fuzz_readers ${PROJECT_SOURCE_DIR}/corpus)
  add_test(NAME Replay.generator COMMAND fuzz_generator --random)
  set_tests_properties(Replay.generator PROPERTIES
    PASS_REGULAR_EXPRESSION "every family has been built.*replayed")
  # Through a shell, since ctest fails a command that aborts, whatever it prints.
  add_test(NAME Replay.AFaultStopsTheSolversTarget COMMAND sh -c
    "SWANLAKE_FUZZ_FAULT=rows-wrap \"$0\" \"$1\"; true" $<TARGET_FILE:fuzz_solvers> ${PROJECT_SOURCE_DIR}/corpus)
  set_tests_properties(Replay.AFaultStopsTheSolversTarget PROPERTIES
    PASS_REGULAR_EXPRESSION "FINDING: the solvers disagree.*\nrows-wrap: [0-9]")
endif()
