#include "tools/pack/statement/statement.hpp"

#include "harness/picture/picture.hpp"
#include "lake/write.hpp"

namespace swanlake {
namespace {

std::string with_numbers(std::string text, const Contest& contest) {
    text = replace_all(text, "{{max_side}}", std::to_string(contest.rules.bound()));
    text = replace_all(text, "{{time_limit}}", formatted("{:g}", contest.limits.seconds));
    return replace_all(text, "{{memory_limit}}", std::to_string(contest.limits.memory_mb));
}

// Under names that every format takes.
void adopt_pictures(const Markdown& page, const StatementDraft& draft,
                    ProblemStatement& statement) {
    for (cmark_node* image : nodes_under(page.root(), CMARK_NODE_IMAGE)) {
        const auto own = draft.pictures.find(cmark_node_get_url(image));
        if (own == draft.pictures.end()) continue;
        const std::string name = formatted("picture-{}-{}.png", draft.language,
                                           std::distance(draft.pictures.begin(), own) + 1);
        statement.pictures[name] = own->second;
        cmark_node_set_url(image, name.c_str());
    }
}

// The part that a heading opens, in any of our languages; null if it is neither.
std::string* part_opened_by(cmark_node* heading, ProblemStatement& statement) {
    const std::string words = lower_case(plain_text_of(heading));
    for (const Phrases& phrases : all_phrases()) {
        for (const auto& [word, part] :
             {std::pair{phrases.input, &statement.input}, {phrases.output, &statement.output}}) {
            if (part->empty() && words.starts_with(lower_case(std::string(word)))) return part;
        }
    }
    return nullptr;
}

ProblemStatement divided(const StatementDraft& draft, const Contest& contest, Strings& notes) {
    ProblemStatement statement{draft.language};
    const Markdown page(with_formulas_marked(
        with_numbers(replace_all(draft.text, formula_mark, ""), contest), notes));
    adopt_pictures(page, draft, statement);
    std::string* part = &statement.story;
    int part_level = 0;
    for (cmark_node* block : children_of(page.root())) {
        if (const int level = cmark_node_get_heading_level(block); level > 0) {
            if (std::string* opened = part_opened_by(block, statement)) {
                part = opened;
                part_level = level;
                continue;
            }
            if (level == 1 && block == cmark_node_first_child(page.root())) {
                statement.title =
                    plain_text_of(Markdown(with_readable_formulas(markdown_of(block))).root());
                continue;
            }
            if (level <= part_level) part = &statement.notes;
            cmark_node_set_heading_level(block, std::clamp(level, 2, 3));
        }
        *part += markdown_of(block) + '\n';
    }
    return statement;
}

std::string bounds_text(const Contest& contest, const Phrases& phrases) {
    std::string text =
        formatted("## {}\n\n- {}\n- {}\n\n", phrases.constraints,
                  filled(phrases.bound, contest.rules.bound()),
                  contest.rules.admits_answer(0) ? phrases.maybe_zero : phrases.never_zero);
    if (contest.subtasks.empty()) return text;
    text += formatted("## {}\n\n", phrases.subtasks);
    for (int number = 0; const Subtask& subtask : contest.subtasks)
        text += formatted("{}. {}\n", ++number,
                          filled(phrases.subtask, subtask.points, subtask.largest_side));
    return text + '\n';
}

}  // namespace

ProblemStatement filled_in(const StatementDraft& draft, const Contest& contest,
                           const std::vector<Case>& samples, Strings& notes) {
    ProblemStatement statement = divided(draft, contest, notes);
    // What a setter's own story may lack, in words that name no swan.
    const char* const neutral =
        draft.language == "ko" ? "statement/ko.neutral.md" : "statement/en.neutral.md";
    const ProblemStatement built_in = divided({"", packed_file(neutral)}, contest, notes);
    if (statement.input.empty() || statement.output.empty())
        notes.push_back(
            formatted("your statement ({}) lacks a heading 'Input' or 'Output', so ours is used "
                      "for that part",
                      draft.language));
    if (contains_any(with_numbers(draft.text, contest), {"{{"}))
        notes.push_back("your statement (" + draft.language +
                        ") still has '{{' in it; only {{max_side}}, {{time_limit}} and "
                        "{{memory_limit}} are filled in");
    if (!contest.title.empty()) statement.title = contest.title;
    for (const auto part :
         {&ProblemStatement::title, &ProblemStatement::input, &ProblemStatement::output}) {
        if ((statement.*part).empty()) statement.*part = built_in.*part;
    }
    const Phrases& phrases = statement.phrases();
    statement.limits = filled(phrases.limits, contest.limits.seconds, contest.limits.memory_mb);
    statement.bounds = bounds_text(contest, phrases);
    statement.samples = samples;

    const Scene scene(samples.back().lake);
    statement.pictures[std::string(melting_picture)] =
        draw_png(scene, scene.telling_days(3), contest.drafts.empty() ? "swan" : "L");
    if (!contains_any(draft.text, {melting_picture}))
        statement.picture = formatted("{}\n\n![]({})\n\n", filled(phrases.caption, samples.size()),
                                      melting_picture);
    return statement;
}

std::string samples_text(const ProblemStatement& statement, SampleStyle style, std::size_t first) {
    std::string text;
    for (std::size_t i = first; i < statement.samples.size(); ++i) {
        const auto add = [&](std::string_view heading, std::string_view tag,
                             const std::string& lines) {
            text += style == SampleStyle::headed
                        ? formatted("## {} {}\n\n```\n{}```\n\n", heading, i + 1, lines)
                        : formatted("```{}{}\n{}```\n\n", tag, i + 1, lines);
        };
        add(statement.phrases().sample_input, "input", to_text(statement.samples[i].lake));
        add(statement.phrases().sample_output, "output",
            formatted("{}\n", *statement.samples[i].answer));
    }
    return text;
}

std::string to_markdown(const ProblemStatement& statement, SampleStyle style) {
    const Phrases& phrases = statement.phrases();
    std::string text =
        formatted("# {}\n\n{}\n\n{}{}## {}\n\n{}## {}\n\n{}{}{}{}", literally(statement.title),
                  statement.limits, statement.story, statement.picture, phrases.input,
                  statement.input, phrases.output, statement.output, statement.bounds,
                  samples_text(statement, style), statement.notes);
    text.pop_back();  // each part ends in a blank line
    return text;
}

std::string to_html(const std::vector<ProblemStatement>& versions) {
    std::string page = formatted(
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{}</title>\n"
        "<style>img {{ max-width: 100%; max-height: 20em }} td, th {{ padding: 0 0.5em "
        "}}</style>\n</head>\n<body>\n",
        versions[0].language, xml_text(versions[0].title));
    for (const ProblemStatement& statement : versions) {
        std::string body = markdown_to_html(to_markdown(statement));
        for (const auto& [name, bytes] : statement.pictures)
            body = replace_all(body, formatted("src=\"{}\"", name),
                               formatted("src=\"data:image/png;base64,{}\"", to_base64(bytes)));
        page += formatted("<article lang=\"{}\">\n{}</article>\n", statement.language, body);
    }
    return page + "</body>\n</html>\n";
}

}  // namespace swanlake
