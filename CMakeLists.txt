cmake_minimum_required(VERSION 3.22)
project(swanlake VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A reference suite for the Swan Lake problem (Baekjoon 3197)")

option(SWANLAKE_CLI "Build the swanlake command, not only the library" ON)
option(SWANLAKE_TESTS "Build tests and benchmarks, as far as their libraries are found" ${PROJECT_IS_TOP_LEVEL})
option(SWANLAKE_FUZZ "Build the fuzz targets with libFuzzer (needs clang)" OFF)
option(SWANLAKE_SANITIZE "Build with ASan and UBSan" OFF)
option(SWANLAKE_STATIC "Link the command statically, which saves a third of a solve's time" ON)
option(SWANLAKE_WERROR "Treat warnings as errors" OFF)
set(SWANLAKE_OWN_SOLVER "" CACHE FILEPATH "A source file that adds the solver 'own' to the table")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
include(cmake/settings.cmake)

# lake <- solvers, gen: the library that other projects link.
swanlake_sources(core_sources lake solvers solvers/bitplane solvers/wrong gen gen/families api)
add_library(swanlake_core STATIC ${core_sources})
add_library(swanlake::swanlake ALIAS swanlake_core)
swanlake_configure(swanlake_core)
set_target_properties(swanlake_core PROPERTIES
  OUTPUT_NAME swanlake EXPORT_NAME swanlake POSITION_INDEPENDENT_CODE ON)
target_compile_features(swanlake_core INTERFACE cxx_std_17)
target_include_directories(swanlake_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/api>" $<INSTALL_INTERFACE:include>)

find_package(Threads REQUIRED)
target_link_libraries(swanlake_core PRIVATE Threads::Threads)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(swanlake_core SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
# These files include themselves once for each path in lake/vector_path.hpp, and no others.
set_source_files_properties(lake/clean_row.cpp solvers/bitplane/leap.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
if(SWANLAKE_OWN_SOLVER)
  target_sources(swanlake_core PRIVATE ${SWANLAKE_OWN_SOLVER})
  set_source_files_properties(${SWANLAKE_OWN_SOLVER} solvers/table.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SWANLAKE_OWN_SOLVER)
endif()

if(SWANLAKE_CLI)
  include(cmake/command.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
if(SWANLAKE_TESTS OR SWANLAKE_FUZZ)
  enable_testing()
  add_subdirectory(fuzz)
endif()
if(SWANLAKE_TESTS AND SWANLAKE_CLI)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
