# The swanlake command.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

if(SWANLAKE_STATIC AND NOT SWANLAKE_SANITIZE)
  set(link_statically ON)
endif()
set(native_libraries)
include(cmake/statements.cmake)
foreach(name IN ITEMS ${statement_libraries} minizip png gif z utf8proc yaml-cpp md uuid resolv)
  if(link_statically)
    find_library(SWANLAKE_${name}_ARCHIVE lib${name}.a REQUIRED)
    list(APPEND native_libraries ${SWANLAKE_${name}_ARCHIVE})
  else()
    list(APPEND native_libraries ${name})
  endif()
endforeach()

set(resources ${PROJECT_BINARY_DIR}/resources.cpp)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  corpus/* lake/*.?pp solvers/*.?pp gen/*.?pp harness/pack/standalone/*.cpp harness/toolchain/servers/*
  harness/explain/probes/* harness/pack/*.md examples/right/*)
add_custom_command(OUTPUT ${resources}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${resources}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} cmake/embed.cmake
  COMMENT "Embedding the corpus and the stand-alone programs" VERBATIM)
set_source_files_properties(${resources} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)

swanlake_folder(harness/base USES lake)
swanlake_folder(harness/process USES base)
swanlake_folder(harness/toolchain USES process)
swanlake_folder(harness/cases USES base wrong gen)
swanlake_folder(harness/picture USES base)
swanlake_folder(harness/judge USES toolchain cases)
swanlake_folder(harness/search USES judge)
swanlake_folder(harness/edits USES base)
swanlake_folder(harness/explain USES search edits)
swanlake_folder(harness/fuzz USES search)
swanlake_folder(harness/audit USES judge)
swanlake_folder(harness/crosscheck USES cases)
swanlake_folder(harness/pack WITH formats statement USES search picture)
swanlake_folder(harness/race USES judge)
swanlake_folder(harness/report USES picture explain fuzz audit crosscheck race pack)
target_compile_definitions(swanlake_base PRIVATE FMT_HEADER_ONLY)
target_sources(swanlake_base PRIVATE ${resources})
target_include_directories(swanlake_pack SYSTEM PRIVATE ${statement_includes})
target_link_libraries(swanlake_cases PUBLIC nlohmann_json::nlohmann_json)
set_source_files_properties(cli/parser.cpp harness/race/provenance.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SWANLAKE_VERSION="${PROJECT_VERSION}")

swanlake_archive(swanlake_harness
  base process toolchain cases picture judge search edits explain fuzz audit crosscheck race pack report)
target_link_libraries(swanlake_harness
  PUBLIC swanlake_faults nlohmann_json::nlohmann_json ${native_libraries})
include(cmake/fuzz_kit.cmake)

swanlake_sources(cli_sources cli)
add_executable(swanlake_cli ${cli_sources})
swanlake_configure(swanlake_cli)
add_executable(swanlake::cli ALIAS swanlake_cli)
set_target_properties(swanlake_cli PROPERTIES OUTPUT_NAME swanlake EXPORT_NAME cli)
target_link_libraries(swanlake_cli PRIVATE swanlake_harness CLI11::CLI11)
# These mostly wait for other programs, and take twice as long to compile if fully optimised.
foreach(name IN ITEMS process toolchain judge edits explain fuzz audit race pack report cli)
  target_compile_options(swanlake_${name} PRIVATE
    $<IF:$<BOOL:${SWANLAKE_SANITIZE}>,-O0,$<$<CONFIG:Release>:-O1>>)
endforeach()
# Nearly every file of these folders includes this header itself, so little can hide behind it.
if(NOT CMAKE_UNITY_BUILD)
  target_precompile_headers(swanlake_report PRIVATE <harness/report/page.hpp>)
  target_precompile_headers(swanlake_cli PRIVATE <harness/report/report.hpp>)
  target_precompile_headers(swanlake_explain PRIVATE <harness/search/hunt.hpp>)
  target_precompile_headers(swanlake_pack PRIVATE <harness/pack/problem.hpp>)
  target_precompile_headers(swanlake_edits PRIVATE <harness/base/text.hpp> <algorithm>)
  target_precompile_headers(swanlake_gen PRIVATE <gen/family.hpp>)
  foreach(name IN ITEMS toolchain cases race)
    target_precompile_headers(swanlake_${name} PRIVATE <harness/base/files.hpp>)
  endforeach()
  set_source_files_properties(cli/parser.cpp harness/race/provenance.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON)
endif()
if(link_statically)
  # Without what the libraries never use, a start touches fewer pages.
  target_link_options(swanlake_cli PRIVATE -static LINKER:--gc-sections)
endif()
