# Run with -P. Writes OUTPUT, a man page, from what BINARY prints for --help.
function(help_of result)
  execute_process(COMMAND ${BINARY} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(STRIP "${text}" text)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_of(version --version)
help_of(overview --help)
set(page ".TH SWANLAKE 1 \"\" \"${version}\"
.SH NAME
swanlake \\- solve, generate, stress and package the Swan Lake problem
.SH DESCRIPTION
.nf\n${overview}\n.fi
.SH COMMANDS\n")
string(REGEX MATCHALL "\n  [a-z]+  " commands "${overview}")
foreach(command IN LISTS commands)
  string(STRIP "${command}" command)
  help_of(help ${command} --help)
  string(APPEND page ".SS ${command}\n.nf\n${help}\n.fi\n")
endforeach()
file(WRITE ${OUTPUT} "${page}")
