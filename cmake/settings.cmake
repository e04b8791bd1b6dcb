# How every target of this project is compiled. Nothing here leaks into a project that uses it.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The files are small and their headers are not, so batches build several times faster.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

find_path(FMT_INCLUDE_DIR fmt/format.h REQUIRED)

# The .cpp files of some folders: a new file needs no line here.
function(swanlake_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

function(swanlake_configure target)
  target_include_directories(${target} SYSTEM PRIVATE ${FMT_INCLUDE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition -Wno-subobject-linkage>
    # g++ 12 reports overlaps that cannot happen in "text" + std::string.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${SWANLAKE_WERROR}>:-Werror>)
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

# swanlake_folder(FOLDER [WITH subfolders...] [USES targets...]) makes the target swanlake_NAME.
# Its include path holds only links to itself and to what it uses, so that a header from any other
# folder is not found.
function(swanlake_folder folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "WITH;USES")
  cmake_path(GET folder FILENAME name)
  cmake_path(GET folder PARENT_PATH parent)
  set(view ${PROJECT_BINARY_DIR}/folders/${name})
  file(MAKE_DIRECTORY ${view}/${parent})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)
  list(TRANSFORM arg_WITH PREPEND ${folder}/)
  list(TRANSFORM arg_USES PREPEND swanlake_)
  swanlake_sources(sources ${folder} ${arg_WITH})
  add_library(swanlake_${name} OBJECT ${sources})
  swanlake_configure(swanlake_${name})
  target_include_directories(swanlake_${name} PUBLIC ${view})
  target_link_libraries(swanlake_${name} PUBLIC ${arg_USES})
endfunction()

# A static library of the named folders' objects.
function(swanlake_archive target)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:swanlake_\\0>")
  add_library(${target} STATIC ${ARGN})
  swanlake_configure(${target})
endfunction()
