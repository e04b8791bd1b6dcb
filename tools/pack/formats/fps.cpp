#include <pugixml.hpp>
#include <sstream>

#include "tools/pack/parts.hpp"

namespace swanlake::formats {
namespace {

pugi::xml_node add_text(pugi::xml_node parent, const char* name, const std::string& text) {
    pugi::xml_node element = parent.append_child(name);
    element.append_child(pugi::node_cdata).set_value(text.c_str());
    return element;
}

// An item has one statement, so each of its parts holds every language in turn. HUSTOJ keeps only
// the first sample, so the others are in the hint.
void add_fps_statement(pugi::xml_node item, const Problem& problem) {
    std::string description;
    std::string input;
    std::string output;
    Files pictures;
    for (const ProblemStatement& statement : problem.statements) {
        description += statement.story + (description.empty() ? statement.picture : "");
        input += statement.input + statement.bounds;
        output += statement.output + statement.notes;
        add_pictures(pictures, statement, "");
    }
    const ProblemStatement& first = problem.statements[0];
    add_text(item, "description", markdown_to_html(description));
    add_text(item, "input", markdown_to_html(input));
    add_text(item, "output", markdown_to_html(output));
    add_text(item, "sample_input", problem.tests[0].input);
    add_text(item, "sample_output", problem.tests[0].output);
    add_text(item, "hint", markdown_to_html(samples_text(first, SampleStyle::headed, 1)));
    for (const auto& [name, bytes] : pictures) {
        const pugi::xml_node image = item.append_child("img");
        add_text(image, "src", name);
        add_text(image, "base64", to_base64(bytes));
    }
}

std::string fps_document(const Problem& problem) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    pugi::xml_node root = document.append_child("fps");
    root.append_attribute("version") = "1.2";  // QDUOJ refuses any later one
    const pugi::xml_node item = root.append_child("item");
    add_text(item, "title", problem.shown_title());
    const bool is_whole = problem.milliseconds() % 1000 == 0;
    add_text(item, "time_limit", std::to_string(problem.milliseconds() / (is_whole ? 1000 : 1)))
        .append_attribute("unit") = is_whole ? "s" : "ms";
    add_text(item, "memory_limit", std::to_string(problem.limits.memory_mb))
        .append_attribute("unit") = "mb";
    add_fps_statement(item, problem);
    for (const Test& test : problem.tests) {
        add_text(item, "test_input", test.input).append_attribute("name") = test.name.c_str();
        add_text(item, "test_output", test.output).append_attribute("name") = test.name.c_str();
    }
    // These judges show it on the problem's page, so the credit is in the setter's notes alone.
    add_text(item, "source", "");
    std::ostringstream text;
    document.save(text);
    return std::move(text).str();
}

}  // namespace

void lay_out_fps(const Problem& problem, Files& files, Strings& notes) {
    notes.emplace_back(
        "upload problem.xml. By default HUSTOJ's time limit is for all tests together; set "
        "OJ_TIME_LIMIT_TO_TOTAL=0 in its judge.conf");
    files["problem.xml"] = fps_document(problem);
    add_setter_kit(files, problem);
}

}  // namespace swanlake::formats
