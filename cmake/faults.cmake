# Run with -P. Writes into the folder OUTPUT each program of solvers/programs/, each fault as its
# diff makes it, and counted.cpp, which holds the code of them all.
cmake_minimum_required(VERSION 3.22)

# The code is all that lies between a program's includes and its main.
function(add_program name)
  file(READ ${OUTPUT}/${name} text)
  string(MAKE_C_IDENTIFIER ${name} space)
  string(REGEX MATCH "\nusing namespace std;\n.*\n}\n\nint main" code "${text}")
  string(REGEX REPLACE "int main$" "" code "${code}")
  set(spaces "${spaces}namespace ${space} {
using meter::function, meter::queue, meter::string, meter::vector;${code}}\n\n" PARENT_SCOPE)
  set(table "${table}        {\"${name}\", [](const Lake& lake) { return ${space}::solve(meter::rows_of(lake)); }},\n"
    PARENT_SCOPE)
endfunction()

file(MAKE_DIRECTORY ${OUTPUT})
file(GLOB programs ${ROOT}/solvers/programs/*.cpp)
foreach(path IN LISTS programs)
  cmake_path(GET path STEM name)
  string(REPLACE "_" "-" name ${name})
  file(COPY_FILE ${path} ${OUTPUT}/${name})
  add_program(${name})
endforeach()

file(GLOB diffs ${ROOT}/solvers/wrong/*.diff)
foreach(path IN LISTS diffs)
  cmake_path(GET path STEM name)
  execute_process(COMMAND patch --force --fuzz=0 --reject-file=- --input=${path} --output=${OUTPUT}/${name}
    WORKING_DIRECTORY ${ROOT}/solvers/programs RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(failed)
    message(FATAL_ERROR "${path} does not apply (patch: ${failed}):\n${said}")
  endif()
  add_program(${name})
endforeach()

file(WRITE ${OUTPUT}/counted.cpp "#include <map>

#include \"solvers/counted/meter.hpp\"

namespace swanlake {
namespace {

${spaces}}

const std::map<std::string_view, Day (*)(const Lake&)>& counted_programs() {
    static const std::map<std::string_view, Day (*)(const Lake&)> table{
${table}    };
    return table;
}

}
")
