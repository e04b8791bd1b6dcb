#include <array>
#include <sstream>

#include "harness/edits/kinds.hpp"

namespace swanlake {

const std::map<std::string_view, std::string_view>& embedded_rewrites();

namespace {

Strings alternatives(std::string_view list) { return lines_of(replace_all(list, " ~ ", "\n")); }

// The texts that one side of a row gives at a match.
Strings texts_for(const Editor& editor, const std::string& sides, const PatternMatch& match) {
    const bool calls = contains_any(sides, {"$f"});
    const Strings names = calls || contains_any(sides, {"$v"})
                              ? editor.names.used_as(calls ? "(1)" : "", match.first)
                              : Strings(1);
    Strings texts;
    for (const std::string& name : names) {
        for (const std::string& to :
             alternatives(replace_all(sides, calls ? "$f" : "$v", replace_all(name, "$", ""))))
            texts.push_back(filled(to, editor.code, match));
    }
    return texts;
}

}  // namespace

void rewrite(Editor& editor) {
    constexpr std::array languages{"c", "cpp", "java", "js", "py"};  // by Syntax
    const std::map<std::string, Aim> aims{{"answer", Aim::answer},
                                          {"size", Aim::size},
                                          {"speed", Aim::speed},
                                          {"unset", Aim::unset_value}};
    constexpr int far_fetched = 6;
    const Code& code = editor.code;
    for (const std::string& line : lines_of(embedded_rewrites().at("rewrites.txt"))) {
        std::istringstream row(line);
        int cost = 0;
        std::string aim;
        std::string suits;
        std::string sides;
        if (!std::getline(row >> cost >> aim >> suits >> std::ws, sides)) continue;
        if (suits != "any" &&
            std::ranges::count(split_at(',', suits), languages.at(code.syntax)) == 0)
            continue;
        for (const std::string& from : alternatives(sides.substr(0, sides.find(" => ")))) {
            for (const PatternMatch& match : matches_of(from, code, code.all())) {
                // Outside functions each edit needs a build of its own.
                if ((code.is_in_type(match.first) && code.is(match.first, "< >")) ||
                    (cost >= far_fetched && !code.runs(code.statement_at(match))))
                    continue;
                for (const std::string& text : texts_for(editor, after(sides, " => "), match)) {
                    aim == "graft" ? editor.suggested.push_back({text, match, cost})
                                   : editor.replace(match, text, cost, aims.at(aim));
                }
            }
        }
    }
}

}  // namespace swanlake
