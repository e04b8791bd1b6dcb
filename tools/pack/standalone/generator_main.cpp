#include <iostream>
#include <string>

#include "gen/recipe.hpp"
#include "lake/write.hpp"

// Takes the arguments of `swanlake gen`, and prints the same lake.
int main(int argc, char** argv) {
    std::string arguments;
    for (int i = 1; i < argc; ++i) arguments.append(argv[i]).append(" ");
    std::cout << swanlake::to_text(swanlake::generate(swanlake::parse_recipe(arguments)).lake);
}
