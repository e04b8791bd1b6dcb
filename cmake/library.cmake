# The library that other projects link.
swanlake_target(swanlake_objects OBJECT FOLDERS lake solvers solvers/bitplane gen gen/families api)
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(swanlake_objects SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
target_include_directories(swanlake_objects PRIVATE api)
set_source_files_properties(lake/formatted.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS FMT_HEADER_ONLY COMPILE_OPTIONS -O0)
# These files include themselves once for each path in lake/vector_path.hpp, and no others. On a
# Xeon, AVX-512 saved under 2% on average, and was slower in mazes.
set_source_files_properties(
  lake/clean_row.cpp solvers/bitplane/kernels.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

swanlake_target(swanlake_core STATIC SOURCES $<TARGET_OBJECTS:swanlake_objects>)
add_library(swanlake::swanlake ALIAS swanlake_core)
set_target_properties(swanlake_core swanlake_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_target_properties(swanlake_core PROPERTIES
  OUTPUT_NAME swanlake EXPORT_NAME swanlake EXCLUDE_FROM_ALL OFF)
target_compile_features(swanlake_core INTERFACE cxx_std_17)
target_include_directories(swanlake_core PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/api>" $<INSTALL_INTERFACE:include>)
target_link_libraries(swanlake_core PRIVATE Threads::Threads)

if(SWANLAKE_OWN_SOLVER)
  target_sources(swanlake_core PRIVATE ${SWANLAKE_OWN_SOLVER})
  target_compile_definitions(swanlake_core PRIVATE FMT_HEADER_ONLY)
  set_source_files_properties(${SWANLAKE_OWN_SOLVER} solvers/table.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SWANLAKE_OWN_SOLVER)
  # All but solve_own stays local to its file, so that a global named `open` harms nothing.
  file(CONFIGURE OUTPUT solve_own.h CONTENT
    "namespace swanlake { class Lake; }\n[[gnu::externally_visible]] int solve_own(const swanlake::Lake&);\n")
  set_source_files_properties(${SWANLAKE_OWN_SOLVER} PROPERTIES COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU>:-fwhole-program;-include${PROJECT_BINARY_DIR}/solve_own.h>")
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_custom_target(swanlake_layers VERBATIM COMMENT "Checking which folders use which"
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/layers.cmake)
  add_dependencies(swanlake_core swanlake_layers)
endif()
