# What stands between the library and the command. Nothing here is built until something links it.
set(suite_folders solvers/wrong)
if(SWANLAKE_CLI OR SWANLAKE_FUZZ)
  list(APPEND suite_folders base cases crosscheck)
  set(suite_libraries minizip z utf8proc)
endif()
swanlake_target(swanlake_suite STATIC FOLDERS ${suite_folders} OPTIMISE -Og
  LINKS swanlake_core ${suite_libraries} Threads::Threads)
swanlake_named_files(fault_diffs solvers/wrong *.diff)
swanlake_embed(swanlake_suite embedded_diffs ${fault_diffs})
swanlake_named_files(corpus_files corpus */*.in */*.out)
swanlake_embed(swanlake_suite embedded_corpus ${corpus_files})

# The faults as code, which takes half as long to compile as all of `swanlake`.
swanlake_target(swanlake_counted STATIC FOLDERS solvers/counted LINKS swanlake_suite)
set(patched ${PROJECT_BINARY_DIR}/patched)
file(GLOB fault_texts CONFIGURE_DEPENDS solvers/programs/*.cpp solvers/wrong/*.diff)
foreach(path IN LISTS fault_texts)
  cmake_path(GET path STEM name)
  string(REPLACE "_" "-" name ${name})
  list(APPEND patched_programs ${patched}/${name})
  list(APPEND named_programs ${name} ${patched}/${name})
endforeach()
add_custom_command(OUTPUT ${patched}/counted.cpp ${patched_programs}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${patched}
          -P ${PROJECT_SOURCE_DIR}/cmake/faults.cmake
  DEPENDS ${fault_texts} cmake/faults.cmake
  COMMENT "Applying the faults to the plain programs" VERBATIM)
# Contest code narrows its sizes to int. A test compiles each program alone, with warnings.
# Under the sanitizers it is not worth a minute of optimising.
set_source_files_properties(${patched}/counted.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "-w;$<$<BOOL:${SWANLAKE_FUZZ}>:-O0>")
target_sources(swanlake_counted PRIVATE ${patched}/counted.cpp)
swanlake_embed(swanlake_counted embedded_programs ${named_programs})
