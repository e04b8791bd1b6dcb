find_package(GTest QUIET)
if(NOT (TARGET GTest::gmock AND TARGET swanlake_pack))
  return()
endif()

# The time goes to the code under test, so none is spent on optimising this.
swanlake_target(swanlake_tests EXECUTABLE OPTIMISE -O0
  FOLDERS . cli gen harness lake release solvers tools SOURCES main.cpp ../props/support.cpp
  LINKS swanlake_pack GTest::gmock)
# It starts the launcher, which it looks for beside itself.
set_target_properties(swanlake_tests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${tools_folder} UNITY_BUILD_BATCH_SIZE 23)
target_compile_definitions(swanlake_tests PRIVATE
  SWANLAKE_BINARY="$<TARGET_FILE:swanlake_command>" SWANLAKE_ROOT="${PROJECT_SOURCE_DIR}"
  SWANLAKE_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(swanlake_tests swanlake_command swanlake_tools)

# Suites named Heavy* run full-size lakes by the dozen, or real programs against real limits, and a
# sanitizer would distort what they measure. Those named Slow* also take long by their nature.
include(GoogleTest)
function(swanlake_discover filter)
  gtest_discover_tests(swanlake_tests TEST_FILTER ${filter} DISCOVERY_MODE PRE_TEST
    NO_PRETTY_VALUES PROPERTIES TIMEOUT 600 ${ARGN})
endfunction()
swanlake_discover(-Heavy*:Slow*)
if(NOT SWANLAKE_SANITIZE)
  swanlake_discover(Heavy* COST 1)
  swanlake_discover(Slow*:-SlowManual* LABELS slow COST 2)
  # The manual's commands have their usual time allowances, so they get the machine to themselves.
  swanlake_discover(SlowManual* LABELS slow RUN_SERIAL ON)
endif()

swanlake_target(write_mutants EXECUTABLE SOURCES ../harness/edits/mutants/main.cpp OPTIMISE -O0
  LINKS swanlake_explain)

# The packages' main functions and the examples, so that the warnings and the linter see them too.
swanlake_target(swanlake_standalone OBJECT FOLDERS ../tools/pack/standalone ../examples OPTIMISE -O0
  SOURCES ../examples/consumer/main.cpp LINKS swanlake_core)
set_target_properties(swanlake_standalone PROPERTIES UNITY_BUILD OFF)
# Only scripts/mutants and scripts/test --all ask for it.
set_target_properties(write_mutants PROPERTIES EXCLUDE_FROM_ALL ON)
