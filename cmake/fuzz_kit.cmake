# What `swanlake fuzz` links a user's solver with. The command carries it ready-built, since the
# user's machine has neither our sources nor Highway. harness/fuzz/kit.cpp unpacks it.
swanlake_archive(swanlake_fuzz_kit lake solvers gen api)
target_sources(swanlake_fuzz_kit PRIVATE harness/fuzz/driver/driver.cpp fuzz/mutator.cpp)
target_include_directories(swanlake_fuzz_kit PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(swanlake_fuzz_kit PROPERTIES POSITION_INDEPENDENT_CODE ON)

set(kit_archive ${PROJECT_BINARY_DIR}/fuzz_kit.a)
add_custom_command(OUTPUT ${kit_archive} DEPENDS swanlake_fuzz_kit VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:swanlake_fuzz_kit> ${kit_archive})

function(swanlake_add_to_kit name path)
  string(APPEND kit_entries
    ".asciz \"${name}\"\n.4byte 2f - 1f\n1: .incbin \"${path}\"\n2:\n")
  set(kit_entries "${kit_entries}" PARENT_SCOPE)
  set(kit_files ${kit_files} ${path} PARENT_SCOPE)
endfunction()

swanlake_add_to_kit(kit.a ${kit_archive})
swanlake_add_to_kit(include/swanlake/swanlake.hpp ${PROJECT_SOURCE_DIR}/api/swanlake/swanlake.hpp)
# All but the first are not installed, but solvers written for SWANLAKE_OWN_SOLVER use them.
foreach(header IN ITEMS lake melt grid tiles)
  swanlake_add_to_kit(include/swanlake/lake/${header}.hpp ${PROJECT_SOURCE_DIR}/lake/${header}.hpp)
endforeach()

# A section of its own keeps these bytes away from the pages that a solve touches.
set(kit_source ${PROJECT_BINARY_DIR}/fuzz_kit.cpp)
file(CONFIGURE OUTPUT ${kit_source} @ONLY CONTENT [[
asm(R"kit(.pushsection .swanlake_fuzz_kit, "a"
.globl swanlake_fuzz_kit
swanlake_fuzz_kit:
@kit_entries@.byte 0
.popsection)kit");
]])
set_source_files_properties(${kit_source} PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w OBJECT_DEPENDS "${kit_files}")
target_sources(swanlake_harness PRIVATE ${kit_source} ${kit_archive})
