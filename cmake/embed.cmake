# Run with -P. Writes OUTPUT, a source file that holds the corpus, the servers for warm runs, the
# probes, and what goes into packages: statements, solutions, the validator and the generator.
cmake_minimum_required(VERSION 3.22)

# Sets `expanded` to a file's text with each of the project's headers in place of its first
# #include, as a preprocessor would. A header's .cpp file goes on the list `pending`.
function(expand path)
  set(expanded "" PARENT_SCOPE)
  if(path IN_LIST included)
    return()
  endif()
  list(APPEND included ${path})
  string(REGEX REPLACE "hpp$" "cpp" body ${path})
  if(EXISTS ${ROOT}/${body})
    list(APPEND pending ${body})
  endif()
  file(READ ${ROOT}/${path} source)
  string(REPLACE "#pragma once" "// ---- ${path}" source "${source}")
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${source}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE "#include \"(.+)\"" "\\1" header "${line}")
    expand(${header})
    string(REPLACE "${line}\n" "${expanded}" source "${source}")
  endforeach()
  set(expanded "${source}" PARENT_SCOPE)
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
    expand(${next})
    string(APPEND text "${expanded}")
  endwhile()
  embed(standalone/${name} "// Assembled from the sources of swanlake (MIT licence).\n${text}")
endfunction()

file(WRITE ${OUTPUT}.part "#include \"harness/base/resources.hpp\"\n\n"
  "std::span<const swanlake::Resource> swanlake::all_resources() {\n"
  "    static constexpr Resource table[] = {\n")

file(GLOB_RECURSE corpus RELATIVE ${ROOT} ${ROOT}/corpus/*.in ${ROOT}/corpus/*.out
  ${ROOT}/harness/toolchain/servers/* ${ROOT}/harness/explain/probes/* ${ROOT}/harness/pack/*.md
  ${ROOT}/examples/right/*.py ${ROOT}/examples/right/*.java)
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
