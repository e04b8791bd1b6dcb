# Run with -P. Fails if a file under ROOT includes a header that its folder may not use.
cmake_minimum_required(VERSION 3.22)

# A folder uses only itself and the folders on earlier lines. Subfolders that are not named here
# belong to the folder above them.
set(layers
  "lake"
  "solvers gen"
  "solvers/wrong api"
  "solvers/counted base"
  "cases"
  "crosscheck"
  "props fuzz bench"
  "cli"
  "harness/process harness/picture harness/edits harness/tests"
  "harness/toolchain"
  "harness/flags harness/verdicts"
  "harness/search"
  "harness/explain"
  "tools/audit tools/compare tools/fuzz tools/judge tools/pack tools/show tools/stress"
  "tools tests")

foreach(layer IN LISTS layers)
  string(REPLACE " " ";" layer ${layer})
  foreach(folder IN LISTS layer)
    set(usable_in_${folder} ${folder} ${folders})
    list(APPEND patterns ${ROOT}/${folder}/*.?pp)
  endforeach()
  list(APPEND folders ${layer})
endforeach()

function(folder_of path result)
  while(NOT path STREQUAL "" AND NOT path IN_LIST folders)
    cmake_path(GET path PARENT_PATH path)
  endwhile()
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE ${ROOT} ${patterns} ${ROOT}/harness/*.?pp)
foreach(path IN LISTS files)
  folder_of(${path} own)
  file(STRINGS ${ROOT}/${path} includes REGEX "^#include \"[a-z]+/")
  list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
  list(TRANSFORM includes REPLACE "^swanlake/" "api/swanlake/")
  foreach(header IN LISTS includes)
    folder_of(${header} used)
    if(NOT used IN_LIST usable_in_${own})
      message(SEND_ERROR "${path} may not include ${header}; see cmake/layers.cmake")
    endif()
  endforeach()
endforeach()
