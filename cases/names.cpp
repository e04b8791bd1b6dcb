#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

#include "cases/loader.hpp"

namespace swanlake {
namespace {

enum class Role : std::uint8_t { input, none, answer };

// Where in a name a word counts.
enum class Stands : std::uint8_t { anywhere, alone, after_a_dot };

struct RoleWord {
    std::string_view text;
    Role role;
    Stands stands;
};

constexpr auto role_words = [] {
    using enum Role;
    using enum Stands;
    return std::to_array<RoleWord>({{"inputs", input, anywhere},
                                    {"input", input, anywhere},
                                    {"입력", input, anywhere},
                                    {"in", input, alone},
                                    {"inp", input, alone},
                                    {"outputs", answer, anywhere},
                                    {"output", answer, anywhere},
                                    {"출력", answer, anywhere},
                                    {"answers", answer, anywhere},
                                    {"answer", answer, anywhere},
                                    {"정답", answer, anywhere},
                                    {"expected", answer, anywhere},
                                    {"out", answer, alone},
                                    {"ans", answer, alone},
                                    {"a", answer, after_a_dot},
                                    {"sol", answer, after_a_dot},
                                    {"ok", answer, after_a_dot},
                                    {"res", answer, after_a_dot}});
}();

bool is_letter(unsigned char byte) { return std::isalpha(byte) != 0; }
bool is_digit(unsigned char byte) { return std::isdigit(byte) != 0; }

const RoleWord* role_word_at(std::string_view name, std::size_t at) {
    const char before = at > 0 ? name[at - 1] : '/';
    for (const RoleWord& word : role_words) {
        if (!name.substr(at).starts_with(word.text)) continue;
        const std::size_t end = at + word.text.size();
        const bool alone = !is_letter(before) && (end == name.size() || !is_letter(name[end]));
        if (word.stands == Stands::anywhere ||
            (alone && (word.stands == Stands::alone || before == '.')))
            return &word;
    }
    return nullptr;
}

// Any other extension marks a source, a statement or the like.
bool may_be_data(const std::string& extension) {
    if (extension.size() < 2 || extension == ".txt" || extension == ".dat" ||
        is_digit(extension[1]))
        return true;
    const RoleWord* word = role_word_at(extension, 1);
    return word != nullptr && word->text.size() + 1 == extension.size();
}

struct Name {
    std::string whole;
    Role role = Role::none;
    std::array<std::string, 2> keys = {};  // without the deciding word; without any, or punctuation
    Strings answers = {};
    bool is_taken = false;  // as an answer
};

Name parsed(const std::string& whole) {
    const std::string exact = composed(whole);
    std::string lower = lower_case(exact);
    if (lower.ends_with(".txt") || lower.ends_with(".dat")) lower.resize(lower.size() - 4);
    Name name{whole, Role::none, {exact}};
    std::string rest;
    for (std::size_t at = 0; at < lower.size();) {
        const RoleWord* word = role_word_at(lower, at);
        if (word != nullptr) {
            name.role = word->role;
            name.keys[0] = exact.substr(0, at) + '\0' + exact.substr(at + word->text.size());
        }
        rest +=
            word != nullptr || std::string_view("./_-").find(lower[at]) != std::string_view::npos
                ? ' '
                : lower[at];
        at += word != nullptr ? word->text.size() : 1;
    }
    name.keys[1] = joined(split_words(rest), " ");
    return name;
}

// Gives each free answer to the one lake that has its key and no answer yet.
void pair_by(std::size_t key, Role role, std::vector<Name>& names) {
    std::multimap<std::string_view, Name*> lakes;
    for (Name& name : names) {
        if (name.role == role && name.answers.empty()) lakes.emplace(name.keys.at(key), &name);
    }
    for (Name& name : names) {
        if (name.role != Role::answer || name.is_taken) continue;
        const auto [first, last] = lakes.equal_range(name.keys.at(key));
        name.is_taken = first != last && std::next(first) == last;
        if (name.is_taken) first->second->answers.push_back(name.whole);
    }
}

}  // namespace

std::vector<Pairing> pair_names(const Strings& names) {
    const auto extension_of = [](const std::string& name) {
        return lower_case(std::filesystem::path(name).extension());
    };
    std::vector<Name> all;
    for (const std::string& name : names) {
        if (may_be_data(extension_of(name))) all.push_back(parsed(name));
    }
    pair_by(0, Role::input, all);
    pair_by(1, Role::input, all);
    pair_by(1, Role::none, all);
    std::vector<Pairing> pairings;
    for (const Name& name : all) {
        if (name.is_taken) continue;
        const bool labelled = name.role == Role::input;
        const bool sure =
            extension_of(name.whole) == ".in" ||
            (!name.answers.empty() && (labelled || std::ranges::any_of(name.whole, is_digit)));
        pairings.push_back(
            {name.whole, name.answers,
             sure ? Likelihood::sure : (labelled ? Likelihood::labelled : Likelihood::possible)});
    }
    return pairings;
}

}  // namespace swanlake
