# `swanlake-tools`, which has all commands, and the two small programs that it starts.

# The suite builds without the tools' libraries, so their lack is an error only for this target.
set(tool_libraries cmark-gfm-extensions cmark-gfm pugixml cairo pangocairo-1.0 pango-1.0 gobject-2.0 gd yaml-cpp md uuid resolv
  seccomp)
foreach(name IN LISTS tool_libraries)
  find_library(SWANLAKE_LIBRARY_${name} ${name})
  if(SWANLAKE_LIBRARY_${name})
    list(APPEND tool_library_files ${SWANLAKE_LIBRARY_${name}})
  else()
    string(APPEND lacking " lib${name}")
  endif()
endforeach()
if(lacking)
  add_custom_target(swanlake_tools VERBATIM
    COMMAND ${CMAKE_COMMAND} -E echo "The tools need${lacking}. Run scripts/build, or install them and configure again."
    COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(PANGO REQUIRED QUIET pangocairo)

swanlake_target(swanlake_harness STATIC OPTIMISE -O1
  FOLDERS harness/process harness/picture harness/tests harness/toolchain harness/verdicts harness/search
  LINKS swanlake_counted ${SWANLAKE_LIBRARY_gd})
swanlake_target(swanlake_explain STATIC OPTIMISE -Og
  FOLDERS harness/edits harness/explain LINKS swanlake_harness)
swanlake_target(swanlake_pack STATIC OPTIMISE -Og
  FOLDERS tools/pack tools/pack/formats tools/pack/statement
  LINKS swanlake_tool_commands ${tool_library_files})
swanlake_target(swanlake_tool_commands STATIC OPTIMISE -Og
  FOLDERS harness/flags tools/audit tools/compare tools/fuzz tools/judge tools/show tools/stress
  LINKS swanlake_explain swanlake_commands)
target_include_directories(swanlake_pack SYSTEM PRIVATE ${PANGO_INCLUDE_DIRS})

swanlake_named_files(servers harness/toolchain/servers *.*)
swanlake_embed(swanlake_harness embedded_servers ${servers})
swanlake_embed(swanlake_explain embedded_rewrites rewrites.txt ${PROJECT_SOURCE_DIR}/harness/edits/rewrites.txt)
swanlake_named_files(probes harness/explain/probes *.*)
swanlake_embed(swanlake_explain embedded_probes ${probes})

set(standalone ${PROJECT_BINARY_DIR}/standalone)
file(GLOB_RECURSE assembled CONFIGURE_DEPENDS lake/*.?pp solvers/*.?pp gen/*.?pp tools/pack/standalone/*)
add_custom_command(OUTPUT ${standalone}/validator.cpp ${standalone}/generator.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${standalone}
          -P ${PROJECT_SOURCE_DIR}/cmake/standalone.cmake
  DEPENDS ${assembled} cmake/standalone.cmake
  COMMENT "Assembling the packages' validator and generator" VERBATIM)
swanlake_named_files(pack_files tools/pack *.md *.xml *.txt statement/*.md)
swanlake_named_files(pack_files . examples/right/*.py examples/right/*.java)
swanlake_embed(swanlake_pack embedded_pack_files ${pack_files}
  validator.cpp ${standalone}/validator.cpp generator.cpp ${standalone}/generator.cpp)

# What `swanlake fuzz` links a user's solver with, ready-built, since the user's machine has neither
# our sources nor Highway. Only swanlake.hpp is public, but solvers for SWANLAKE_OWN_SOLVER use all.
swanlake_target(swanlake_fuzz_kit STATIC
  SOURCES $<TARGET_OBJECTS:swanlake_objects> tools/fuzz/driver/driver.cpp fuzz/mutator.cpp)
set_target_properties(swanlake_fuzz_kit PROPERTIES POSITION_INDEPENDENT_CODE ON)
set(kit ${PROJECT_BINARY_DIR}/embedded/kit.a)
add_custom_command(OUTPUT ${kit} DEPENDS swanlake_fuzz_kit VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:swanlake_fuzz_kit> ${kit})
foreach(header IN ITEMS lake melt grid tiles)
  list(APPEND kit_headers include/swanlake/lake/${header}.hpp ${PROJECT_SOURCE_DIR}/lake/${header}.hpp)
endforeach()
swanlake_embed(swanlake_tool_commands embedded_fuzz_kit kit.a ${kit} ${kit_headers}
  solve_own.h ${PROJECT_SOURCE_DIR}/tools/fuzz/driver/solve_own.h
  include/swanlake/swanlake.hpp ${PROJECT_SOURCE_DIR}/api/swanlake/swanlake.hpp)

swanlake_target(swanlake_tools EXECUTABLE SOURCES tools/main.cpp OPTIMISE -Og LINKS swanlake_pack)
swanlake_target(swanlake_launcher EXECUTABLE OPTIMISE -O1
  FOLDERS harness/process/launcher SOURCES harness/process/launcher/main.cpp base/processes.cpp
  LINKS seccomp)
swanlake_target(swanlake_yardstick EXECUTABLE SOURCES tools/compare/yardstick/main.cpp OPTIMISE -O1)
target_link_options(swanlake_launcher PRIVATE ${static_linking})
target_link_options(swanlake_yardstick PRIVATE ${static_linking})
set(tool_programs swanlake_tools swanlake_launcher swanlake_yardstick)
set_target_properties(${tool_programs} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${tools_folder})
set_target_properties(swanlake_tools PROPERTIES OUTPUT_NAME swanlake-tools)
set_target_properties(swanlake_launcher PROPERTIES OUTPUT_NAME launcher)
set_target_properties(swanlake_yardstick PROPERTIES OUTPUT_NAME yardstick)
add_dependencies(swanlake_tools swanlake_launcher swanlake_yardstick)
# Another project may build only swanlake::cli, and expects all its commands.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_dependencies(swanlake_command swanlake_tools)
endif()
