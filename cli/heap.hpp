#pragma once

#include <string>

namespace swanlake::cli {

// If the file ("-" for standard input) holds a large lake, the next 2 MB of the heap become one
// huge page. That costs half as much as the 200 small pages that a solve would touch. It changes
// malloc for the whole process, so it is the command's business and not the library's.
void prepare_heap_for(const std::string& file);

}  // namespace swanlake::cli
