#include <sstream>

#include "harness/base/text.hpp"
#include "harness/pack/statement.hpp"
#include "lake/decoder.hpp"

// An A4 page for each language, in fonts that PDF viewers bring along, so none is embedded.
namespace swanlake {
namespace {

constexpr int page_margin = 60;
constexpr int line_width = 78;  // in Latin letters; a Korean one counts as two

class Page {
public:
    explicit Page(bool korean) : korean_(korean) {}

    void heading(const std::string& text, int points) {
        top_ -= points + 8;
        put(text, korean_ ? "Korean" : "Bold", points, page_margin, top_);
    }

    void paragraph(const std::string& text) {
        top_ -= 4;
        std::string line;
        const auto flush = [&] {
            put(std::exchange(line, ""), korean_ ? "Korean" : "Plain", 11, page_margin, top_ -= 14);
        };
        for (const std::string& word : split_words(replace_all(text, "`", "\""))) {
            if (width_of(line + word) > line_width) flush();
            line += word + ' ';
        }
        flush();
    }

    // The samples stand side by side.
    void samples(const Statement& statement, const Problem& problem) {
        int lowest = top_;
        for (int i = 0; problem.tests[i].is_sample; ++i) {
            const int left = page_margin + 160 * i;
            int y = top_;
            const auto block = [&](const std::string& title, const std::string& text) {
                put(formatted("{} {}", title, i + 1), korean_ ? "Korean" : "Bold", 11, left,
                    y -= 22);
                std::istringstream lines(text);
                for (std::string line; std::getline(lines, line);)
                    put(line, "Mono", 10, left, y -= 12);
            };
            block(statement.sample_input, problem.tests[i].input);
            block(statement.sample_output, problem.tests[i].output);
            lowest = std::min(lowest, y);
        }
        top_ = lowest;
    }

    [[nodiscard]] const std::string& content() const { return content_; }

private:
    // As hex, which needs no escapes: a byte a letter, or UCS-2 in the Korean font.
    void put(const std::string& text, std::string_view font, int points, int x, int y) {
        content_ += formatted("BT /{} {} Tf {} {} Td <", font, points, x, y);
        Source source(text, "");
        Decoder decoder(source);
        for (char32_t next = decoder.next(); next != Decoder::end; next = decoder.next()) {
            content_ += formatted("{:0{}X}", static_cast<unsigned>(next), font == "Korean" ? 4 : 2);
        }
        content_ += "> Tj ET\n";
    }

    bool korean_;
    int top_ = 800;
    std::string content_;
};

std::string page_content(const Statement& statement, const Problem& problem) {
    Page page(statement.language == "ko");
    const auto add = [&](const Section& section) {
        if (!section.heading.empty()) page.heading(section.heading, 14);
        for (const std::string& paragraph : section.paragraphs) page.paragraph(paragraph);
    };
    page.heading(statement.title, 20);
    page.paragraph(statement.limits);
    for (const Section& section : {statement.story, statement.input, statement.output})
        add(section);
    page.samples(statement, problem);
    add(statement.source);
    return page.content();
}

}  // namespace

std::string to_pdf(const std::vector<Statement>& versions, const Problem& problem) {
    const auto latin = [](std::string_view name, std::string_view font) {
        return formatted("/{} << /Type /Font /Subtype /Type1 /BaseFont /{} >> ", name, font);
    };
    // Objects count from 1: the catalogue, the page list, the Korean font's two, then the pages.
    std::vector<std::string> objects{
        "<< /Type /Catalog /Pages 2 0 R >>", "",
        "<< /Type /Font /Subtype /CIDFontType0 /BaseFont /HYSMyeongJo-Medium /FontDescriptor 4 0 R "
        "/W [1 [333] 2 95 600] "
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (Korea1) /Supplement 1 >> >>",
        "<< /Type /FontDescriptor /FontName /HYSMyeongJo-Medium /Flags 6 /FontBBox [0 -150 1000 "
        "880] "
        "/ItalicAngle 0 /Ascent 880 /Descent -120 /CapHeight 720 /StemV 60 >>"};
    std::string pages;
    for (const Statement& statement : versions) {
        const std::string content = page_content(statement, problem);
        objects.push_back(
            formatted("<< /Length {} >>\nstream\n{}\nendstream", content.size(), content));
        objects.push_back(
            formatted("<< /Type /Page /Parent 2 0 R /Contents {} 0 R >>", objects.size()));
        pages += formatted("{} 0 R ", objects.size());
    }
    objects[1] = formatted(
        "<< /Type /Pages /Kids [{}] /Count {} /MediaBox [0 0 595 842] /Resources << /Font << "
        "{}{}{}/Korean << /Type /Font "
        "/Subtype /Type0 /BaseFont /HYSMyeongJo-Medium /Encoding /UniKS-UCS2-H /DescendantFonts [3 "
        "0 R] >> >> >> >>",
        pages, versions.size(), latin("Plain", "Helvetica"), latin("Bold", "Helvetica-Bold"),
        latin("Mono", "Courier"));

    std::string pdf = "%PDF-1.4\n";
    std::string index = formatted("xref\n0 {}\n0000000000 65535 f \n", objects.size() + 1);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        index += formatted("{:010} 00000 n \n", pdf.size());
        pdf += formatted("{} 0 obj\n{}\nendobj\n", i + 1, objects[i]);
    }
    return formatted("{}{}trailer\n<< /Size {} /Root 1 0 R >>\nstartxref\n{}\n%%EOF\n", pdf, index,
                     objects.size() + 1, pdf.size());
}

}  // namespace swanlake
