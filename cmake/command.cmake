# judge <- cli: the swanlake command.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

if(SWANLAKE_STATIC AND NOT SWANLAKE_SANITIZE)
  set(link_statically ON)
endif()
set(native_libraries)
foreach(name IN ITEMS minizip png gif z)
  if(link_statically)
    find_library(SWANLAKE_${name}_ARCHIVE lib${name}.a REQUIRED)
    list(APPEND native_libraries ${SWANLAKE_${name}_ARCHIVE})
  else()
    list(APPEND native_libraries ${name})
  endif()
endforeach()

set(resources ${PROJECT_BINARY_DIR}/resources.cpp)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS
  corpus/* lake/*.?pp solvers/*.?pp gen/*.?pp judge/pack/standalone/*.cpp)
add_custom_command(OUTPUT ${resources}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${resources}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} cmake/embed.cmake
  COMMENT "Embedding the corpus and the stand-alone programs" VERBATIM)
set_source_files_properties(${resources} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)

swanlake_sources(judge_sources lake/picture judge/support judge/cases judge/run judge/check
  judge/stress judge/race judge/pack judge/pack/formats)
add_library(swanlake_judge STATIC ${judge_sources} ${resources})
swanlake_configure(swanlake_judge)
target_link_libraries(swanlake_judge
  PUBLIC swanlake_core nlohmann_json::nlohmann_json ${native_libraries})

swanlake_sources(cli_sources cli)
add_executable(swanlake_cli ${cli_sources})
add_executable(swanlake::cli ALIAS swanlake_cli)
swanlake_configure(swanlake_cli)
set_target_properties(swanlake_cli PROPERTIES OUTPUT_NAME swanlake EXPORT_NAME cli)
set_source_files_properties(cli/arguments.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS SWANLAKE_VERSION="${PROJECT_VERSION}")
target_link_libraries(swanlake_cli PRIVATE swanlake_judge CLI11::CLI11)
if(link_statically)
  target_link_options(swanlake_cli PRIVATE -static)
endif()
