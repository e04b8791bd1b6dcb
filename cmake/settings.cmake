# How every target of this project is compiled. Nothing here leaks into a project that uses it.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The files are small and their headers are not, so a target's files are compiled as one.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)
find_package(Threads REQUIRED)

function(swanlake_configure target)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(${target} SYSTEM PRIVATE ${FMT_INCLUDE_DIR})
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition -Wno-subobject-linkage>)
  # Looking for warnings takes a tenth of a build's time, which a user need not spend.
  if(SWANLAKE_WERROR)
    target_compile_options(${target} PRIVATE
      -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
      # g++ 12 reports overlaps that cannot happen in "text" + std::string.
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  endif()
  if(SWANLAKE_SANITIZE)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${target} PRIVATE -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
  # Whoever supplies another engine also supplies its instrumentation, in CXXFLAGS.
  if(SWANLAKE_FUZZ AND NOT DEFINED ENV{LIB_FUZZING_ENGINE})
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()

# swanlake_target(TARGET KIND [FOLDERS folders...] [SOURCES files...] [LINKS libraries...]
#                 [OPTIMISE level]) makes an EXECUTABLE, or a STATIC or OBJECT library, of the
# folders' .cpp files but for main.cpp. A new file needs no line in the build.
function(swanlake_target target kind)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "OPTIMISE" "FOLDERS;SOURCES;LINKS")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    list(APPEND arg_SOURCES ${files})
  endforeach()
  if(kind STREQUAL EXECUTABLE)
    add_executable(${target} ${arg_SOURCES})
  else()
    add_library(${target} ${kind} EXCLUDE_FROM_ALL ${arg_SOURCES})
  endif()
  swanlake_configure(${target})
  target_link_libraries(${target} PUBLIC ${arg_LINKS})
  # Code that mostly waits is not worth the time that full optimisation takes.
  if(arg_OPTIMISE AND NOT SWANLAKE_FUZZ)
    target_compile_options(${target} PRIVATE
      $<IF:$<BOOL:${SWANLAKE_SANITIZE}>,-O0,$<$<CONFIG:Release>:${arg_OPTIMISE}>>)
  endif()
endfunction()

# swanlake_embed(TARGET FUNCTION [NAME PATH]...) defines swanlake::FUNCTION(), which maps each name
# to the bytes of its file, so that the executables need no checkout.
function(swanlake_embed target function)
  set(count 0)
  while(ARGN)
    list(POP_FRONT ARGN name path)
    math(EXPR count "${count} + 1")
    set(start ${function}_${count})
    string(APPEND bytes "${start}: .incbin \"${path}\"\n${start}_end:\n")
    string(APPEND symbols "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${start}[], ${start}_end[];\n")
    string(APPEND entries "        {\"${name}\", {${start}, ${start}_end}},\n")
    list(APPEND paths ${path})
  endwhile()
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}"
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-w;-O0")
  target_sources(${target} PRIVATE ${source})
endfunction()

# Appends to `list` a name and a path for each file that a pattern matches in the folder.
function(swanlake_named_files list folder)
  cmake_path(ABSOLUTE_PATH folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB names CONFIGURE_DEPENDS RELATIVE ${folder} ${ARGN})
  foreach(name IN LISTS names)
    list(APPEND ${list} ${name} ${folder}/${name})
  endforeach()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()
