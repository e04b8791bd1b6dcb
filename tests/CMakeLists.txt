# The binary builds without these. The presets require them, so that no test run is silently empty.
find_package(GTest)
find_package(rapidcheck QUIET)
find_package(yaml-cpp QUIET)
if(NOT (TARGET GTest::gmock AND rapidcheck_FOUND AND yaml-cpp_FOUND))
  message(WARNING "Most tests are left out: they need GoogleTest, GoogleMock, RapidCheck and yaml-cpp")
  return()
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp ../props/*.cpp)
add_executable(swanlake_tests ${test_sources})
swanlake_configure(swanlake_tests)
target_compile_options(swanlake_tests PRIVATE -O0)  # the time goes to the code under test
target_compile_definitions(swanlake_tests PRIVATE
  SWANLAKE_BINARY="$<TARGET_FILE:swanlake_cli>" SWANLAKE_ROOT="${PROJECT_SOURCE_DIR}"
  SWANLAKE_BUILD="${PROJECT_BINARY_DIR}")
target_link_libraries(swanlake_tests PRIVATE swanlake_harness GTest::gmock rapidcheck yaml-cpp)
add_dependencies(swanlake_tests swanlake_cli)

# Suites named Heavy* run full-size lakes by the dozen, or real programs against real limits.
# A sanitizer would make them slow and distort what they measure.
include(GoogleTest)
set(left_out Heavy*)
if(NOT SWANLAKE_SANITIZE)
  # The manual's commands have their usual time allowances, so they get the machine to themselves.
  set(left_out HeavyManual*)
  gtest_discover_tests(swanlake_tests TEST_FILTER ${left_out} DISCOVERY_MODE PRE_TEST
    PROPERTIES TIMEOUT 600 RUN_SERIAL ON)
endif()
gtest_discover_tests(swanlake_tests TEST_FILTER -${left_out} DISCOVERY_MODE PRE_TEST
  PROPERTIES TIMEOUT 600)

add_executable(write_mutants ../harness/edits/mutants/main.cpp)
swanlake_configure(write_mutants)
target_compile_options(write_mutants PRIVATE -O0)
target_link_libraries(write_mutants PRIVATE swanlake_harness)

# The packages' main functions, so that the compiler's warnings and the linter see them too.
swanlake_sources(standalone_sources ../harness/pack/standalone ../examples ../examples/consumer)
add_library(swanlake_standalone OBJECT ${standalone_sources})
swanlake_configure(swanlake_standalone)
set_target_properties(swanlake_standalone PROPERTIES UNITY_BUILD OFF)
target_compile_options(swanlake_standalone PRIVATE -O0)
target_link_libraries(swanlake_standalone PRIVATE swanlake_core)
