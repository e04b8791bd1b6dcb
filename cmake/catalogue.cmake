# The faults, for the command and the fuzz targets. They are no part of the installed library.
set(plain_programs ${PROJECT_BINARY_DIR}/plain_programs.cpp)
file(GLOB fault_texts CONFIGURE_DEPENDS solvers/programs/*.cpp solvers/wrong/*.diff)
add_custom_command(OUTPUT ${plain_programs}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${plain_programs}
          -P ${PROJECT_SOURCE_DIR}/cmake/faults.cmake
  DEPENDS ${fault_texts} solvers/wrong/catalogue.cpp cmake/faults.cmake
  COMMENT "Applying the faults to the plain programs" VERBATIM)
# Contest code narrows its sizes to int. A test compiles each program alone, with warnings.
set_source_files_properties(${plain_programs} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
# A fault is fuzzed only to show that a target can fail, which is not worth a minute of optimising.
if(SWANLAKE_FUZZ AND NOT SWANLAKE_CLI)
  set_property(SOURCE ${plain_programs} APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()

# entrant.cpp knows the faults as well as the solvers, so it is compiled here.
swanlake_folder(solvers/wrong USES solvers)
target_sources(swanlake_wrong PRIVATE ${plain_programs} solvers/entrant.cpp)
target_compile_definitions(swanlake_wrong PRIVATE FMT_HEADER_ONLY)
get_target_property(solver_sources swanlake_solvers SOURCES)
list(FILTER solver_sources EXCLUDE REGEX "/entrant\\.cpp$")
set_target_properties(swanlake_solvers PROPERTIES SOURCES "${solver_sources}")

swanlake_archive(swanlake_faults wrong)
target_link_libraries(swanlake_faults PUBLIC swanlake_core PRIVATE Threads::Threads)
set_target_properties(swanlake_wrong swanlake_faults PROPERTIES EXCLUDE_FROM_ALL ON)
