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

struct RoleWords {
    Role role;
    Stands stands;
    std::vector<std::string_view> words;  // a plural before its singular
};

bool is_letter(unsigned char byte) { return std::isalpha(byte) != 0; }
bool is_digit(unsigned char byte) { return std::isdigit(byte) != 0; }

// The role and the length of the word that starts there; no length if none does.
std::pair<Role, std::size_t> role_word_at(std::string_view name, std::size_t at) {
    static const std::vector<RoleWords> table{
        {Role::input, Stands::anywhere, {"inputs", "input", "입력"}},
        {Role::input, Stands::alone, {"in", "inp"}},
        {Role::answer, Stands::anywhere, {"outputs", "output", "출력"}},
        {Role::answer, Stands::anywhere, {"answers", "answer", "정답", "expected"}},
        {Role::answer, Stands::alone, {"out", "ans"}},
        {Role::answer, Stands::after_a_dot, {"a", "sol", "ok", "res"}}};
    const char before = at > 0 ? name[at - 1] : '/';
    for (const auto& [role, stands, words] : table) {
        for (const std::string_view word : words) {
            if (!name.substr(at).starts_with(word)) continue;
            const std::size_t end = at + word.size();
            const bool alone = !is_letter(before) && (end == name.size() || !is_letter(name[end]));
            if (stands == Stands::anywhere || (alone && (stands == Stands::alone || before == '.')))
                return {role, word.size()};
        }
    }
    return {Role::none, 0};
}

// Any other extension marks a source, a statement or the like.
bool may_be_data(const std::string& extension) {
    return extension.size() < 2 || extension == ".txt" || extension == ".dat" ||
           is_digit(extension[1]) || role_word_at(extension, 1).second + 1 == extension.size();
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
        const auto [role, length] = role_word_at(lower, at);
        if (length > 0) {
            name.role = role;
            name.keys[0] = exact.substr(0, at) + '\0' + exact.substr(at + length);
        }
        rest += length > 0 || contains_any("./_-", {lower.substr(at, 1)}) ? ' ' : lower[at];
        at += length > 0 ? length : 1;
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
