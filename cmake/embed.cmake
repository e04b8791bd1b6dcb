# Run with -P. Writes OUTPUT, a source file that holds the corpus, the validator and the generator.
cmake_minimum_required(VERSION 3.22)

# Appends a file to `text`, after the project's headers that it includes, each once. A header's
# .cpp file goes on the list `pending`.
function(append_source path)
  if(path IN_LIST included)
    return()
  endif()
  list(APPEND included ${path})
  file(READ ${ROOT}/${path} source)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${source}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${line}")
    append_source(${header})
  endforeach()
  string(REGEX REPLACE "#include \"[^\n]+\n|#pragma once\n" "" source "${source}")
  string(REGEX REPLACE "\n\n\n+" "\n\n" source "\n${source}")
  string(REGEX REPLACE "hpp$" "cpp" body ${path})
  if(EXISTS ${ROOT}/${body})
    list(APPEND pending ${body})
  endif()
  set(text "${text}\n// ---- ${path}${source}" PARENT_SCOPE)
  set(included ${included} PARENT_SCOPE)
  set(pending ${pending} PARENT_SCOPE)
endfunction()

function(embed name bytes)
  file(APPEND ${OUTPUT}.part "        {\"${name}\", R\"embedded(${bytes})embedded\"},\n")
endfunction()

function(assemble name)
  set(pending ${ARGN})
  while(pending)
    list(POP_FRONT pending next)
    append_source(${next})
  endwhile()
  embed(standalone/${name} "// Assembled from the sources of swanlake (MIT licence).\n${text}")
endfunction()

file(WRITE ${OUTPUT}.part "#include \"harness/base/resources.hpp\"\n\n"
  "std::span<const swanlake::Resource> swanlake::all_resources() {\n"
  "    static constexpr Resource table[] = {\n")

file(GLOB_RECURSE corpus RELATIVE ${ROOT} ${ROOT}/corpus/*.in ${ROOT}/corpus/*.out)
foreach(path IN LISTS corpus)
  file(READ ${ROOT}/${path} bytes)
  embed(${path} "${bytes}")
endforeach()

set(mains harness/pack/standalone)
assemble(validator ${mains}/validator_main.cpp)
file(GLOB generator RELATIVE ${ROOT} ${ROOT}/gen/families/*.cpp)
assemble(generator ${generator} gen/table.cpp gen/arguments.cpp ${mains}/generator_main.cpp)

file(APPEND ${OUTPUT}.part "    };\n    return table;\n}\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})
