#include <algorithm>
#include <bit>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <string>
#include <tuple>

#include "harness/search/schedule.hpp"

namespace swanlake {
namespace {

int rank_of(int number, const std::vector<int>& hints) {
    const auto is_near = [&](auto is_edge) {
        return is_edge(number - 1) || is_edge(number) || is_edge(number + 1);
    };
    if (is_near([&](int n) {
            return n == judge_side_limit || std::has_single_bit(static_cast<unsigned>(n)) ||
                   std::ranges::count(hints, n) > 0;
        }))
        return 0;
    if (is_near([](int n) { return n % 64 == 0 || n % 250 == 0; })) return 1;
    if (is_near([](int n) { return n % 32 == 0 || n % 100 == 0; })) return 2;
    return number % 8 == 0 || number % 30 == 0 || number < 64 ? 3 : 4;
}

}  // namespace

std::vector<int> numbers_in(std::string_view source) {
    constexpr std::size_t most_hints = 64;
    constexpr double largest = (judge_side_limit + 1) * (judge_side_limit + 1);
    const std::string text =
        replace_all(replace_all(replace_all(source, " <<", "<<"), "<< ", "<<"), " * ", "*");
    const auto in_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
    const auto continues_a_word = [&](std::size_t at) {
        return (at > 0 && in_word(text[at - 1])) ||
               (at > 1 && text[at - 1] == '\'' && in_word(text[at - 2]));
    };
    std::vector<int> numbers;
    for (std::size_t at = 0; at < text.size() && numbers.size() < most_hints; ++at) {
        if (std::isdigit(static_cast<unsigned char>(text[at])) == 0 || continues_a_word(at))
            continue;
        const std::string digits = replace_all(replace_all(text.substr(at, 24), "'", ""), "_", "");
        char* end = nullptr;
        double number = std::strtod(digits.c_str(), &end);
        if (std::string_view(end).starts_with("<<")) number *= std::exp2(std::atoi(end + 2));
        const double product = *end == '*' ? number * std::atoi(end + 1) : 0;
        for (const double hint : {number, product})
            if (hint >= 8 && hint <= largest &&
                std::ranges::count(numbers, static_cast<int>(hint)) == 0)
                numbers.push_back(static_cast<int>(hint));
    }
    return numbers;
}

std::vector<int> likeliest_first(int most, const std::vector<int>& hints, Rng& rng) {
    std::vector<std::tuple<int, std::uint64_t, int>> ranked;
    for (int number = 1; number <= most; ++number)
        ranked.emplace_back(rank_of(number, hints), rng.next(), number);
    std::ranges::sort(ranked);
    std::vector<int> numbers(ranked.size());
    std::ranges::transform(ranked, numbers.begin(),
                           [](const auto& entry) { return std::get<2>(entry); });
    return numbers;
}

}  // namespace swanlake
