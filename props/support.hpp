#pragma once

#include <gmock/gmock.h>

#include <string>

#include "lake/read.hpp"

namespace swanlake {

// How GoogleTest and RapidCheck show a lake.
std::ostream& operator<<(std::ostream& out, const Lake& lake);

namespace test {

using testing::HasSubstr;
using testing::Not;

// Rows parted by '/'.
Lake lake_of(const std::string& rows);

// The two readers, on text from a file named "f".
Reading tolerantly(std::string_view text, std::optional<VectorPath> path = best_vector_path());
Lake strictly(std::string_view text);

// The message of the Error that `action` throws, or "no error".
template <class Action>
std::string error_of(Action action) {
    try {
        static_cast<void>(action());
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace test
}  // namespace swanlake
