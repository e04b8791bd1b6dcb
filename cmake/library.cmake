# The library that other projects link.
swanlake_folder(lake)
swanlake_folder(solvers WITH bitplane USES lake)
swanlake_folder(gen WITH families USES lake)
swanlake_folder(api USES solvers gen)

target_compile_definitions(swanlake_lake PRIVATE FMT_HEADER_ONLY)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(swanlake_lake SYSTEM PUBLIC ${HIGHWAY_INCLUDE_DIR})
target_include_directories(swanlake_api PRIVATE api)
# These files include themselves once for each path in lake/vector_path.hpp, and no others.
set_source_files_properties(
  lake/clean_row.cpp solvers/bitplane/leap.cpp solvers/bitplane/spread.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

swanlake_archive(swanlake_core lake solvers gen api)
add_library(swanlake::swanlake ALIAS swanlake_core)
set_target_properties(swanlake_core swanlake_lake swanlake_solvers swanlake_gen swanlake_api
  PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_target_properties(swanlake_core PROPERTIES OUTPUT_NAME swanlake EXPORT_NAME swanlake)
target_compile_features(swanlake_core INTERFACE cxx_std_17)
target_include_directories(swanlake_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/api>" $<INSTALL_INTERFACE:include>)
find_package(Threads REQUIRED)
target_link_libraries(swanlake_core PRIVATE Threads::Threads)

if(SWANLAKE_OWN_SOLVER)
  target_sources(swanlake_core PRIVATE ${SWANLAKE_OWN_SOLVER})
  target_compile_definitions(swanlake_core PRIVATE FMT_HEADER_ONLY)
  set_source_files_properties(${SWANLAKE_OWN_SOLVER} solvers/table.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SWANLAKE_OWN_SOLVER)
endif()
