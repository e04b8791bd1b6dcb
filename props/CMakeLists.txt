# The binary builds without these. scripts/test requires them, so that no test run is silently empty.
find_package(GTest)
find_package(rapidcheck QUIET)
if(NOT (TARGET GTest::gmock AND rapidcheck_FOUND))
  message(WARNING "The properties and most tests are left out: they need GoogleTest, GoogleMock and RapidCheck")
  return()
endif()

# The time goes to the code under test, so none is spent on optimising this.
swanlake_target(swanlake_props EXECUTABLE FOLDERS . SOURCES main.cpp OPTIMISE -O0
  LINKS swanlake_counted GTest::gmock rapidcheck)
include(GoogleTest)
gtest_discover_tests(swanlake_props DISCOVERY_MODE PRE_TEST PROPERTIES LABELS props TIMEOUT 600)
