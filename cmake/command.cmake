# `swanlake`, the small executable.
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
target_link_libraries(swanlake_suite PUBLIC nlohmann_json::nlohmann_json)

swanlake_target(swanlake_commands STATIC FOLDERS cli OPTIMISE -Og LINKS swanlake_suite CLI11::CLI11)
target_compile_definitions(swanlake_commands PRIVATE SWANLAKE_VERSION="${PROJECT_VERSION}")

# Without what the libraries never use, a start touches fewer pages.
if(SWANLAKE_STATIC AND NOT SWANLAKE_SANITIZE)
  set(static_linking -static LINKER:--gc-sections)
endif()

swanlake_target(swanlake_command EXECUTABLE SOURCES cli/main.cpp OPTIMISE -Og)
# The linker keeps the first copy of a template's code, which has to be the solvers' optimised one.
target_link_libraries(swanlake_command PRIVATE swanlake_objects swanlake_commands)
add_executable(swanlake::cli ALIAS swanlake_command)
set_target_properties(swanlake_command PROPERTIES
  OUTPUT_NAME swanlake EXPORT_NAME cli RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
target_link_options(swanlake_command PRIVATE ${static_linking})

# cli/main.cpp looks here. The generator expression keeps the configuration's name out of the path.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/swanlake)
set(tools_folder $<1:${PROJECT_BINARY_DIR}/libexec/swanlake>)
