#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <sstream>

#include "tools/pack/statement/statement.hpp"

namespace swanlake {
namespace {

// In points, on A4.
constexpr double page_width = 595;
constexpr double page_height = 842;
constexpr double page_margin = 64;
constexpr double block_gap = 6;
constexpr double list_indent = 24;

// In Pango's markup.
std::string markup_of(cmark_node* node) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_IMAGE) return "";
    if (type == CMARK_NODE_SOFTBREAK) return " ";
    if (type == CMARK_NODE_LINEBREAK) return "\n";
    const char* const literal = cmark_node_get_literal(node);
    std::string text = xml_text(joined(lines_of(literal != nullptr ? literal : ""), "\n"));
    for (cmark_node* child : children_of(node)) text += markup_of(child);
    if (type == CMARK_NODE_LINK && plain_text_of(node) != cmark_node_get_url(node))
        return formatted("{} ({})", text, xml_text(cmark_node_get_url(node)));
    if (type == CMARK_NODE_HEADING)
        return formatted("<span font='bold {}'>{}</span>",
                         cmark_node_get_heading_level(node) == 1 ? 19 : 13, text);
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK) return "<tt>" + text + "</tt>";
    if (type == CMARK_NODE_STRONG) return "<b>" + text + "</b>";
    return type == CMARK_NODE_EMPH ? "<i>" + text + "</i>" : text;
}

class Typesetter {
public:
    explicit Typesetter(const ProblemStatement& statement) : statement_(statement) {
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                       statement.title.c_str());
        // A date of the day, or the user's locale, would make each package differ from the last.
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                       "1980-01-01T00:00:00Z");
        PangoContext* const context = pango_layout_get_context(layout_.get());
        pango_context_set_language(context, pango_language_from_string(statement.language.c_str()));
        pango_cairo_context_set_resolution(context, 72);
        pango_context_set_round_glyph_positions(context, 0);
        pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    }

    std::optional<std::string> finished() {
        const Markdown page(with_readable_formulas(to_markdown(statement_)));
        set_block(page.root(), page_margin);
        cairo_surface_finish(surface_.get());
        if (const cairo_status_t status = cairo_status(pen_.get()); status != CAIRO_STATUS_SUCCESS)
            throw Error(formatted("cannot draw the statement in '{}' or its pictures: {}",
                                  statement_.language, cairo_status_to_string(status)));
        return lacks_a_font_ ? std::nullopt : std::optional(pdf_);
    }

private:
    static cairo_status_t append(void* pdf, const unsigned char* bytes, unsigned count) {
        static_cast<std::string*>(pdf)->append(reinterpret_cast<const char*>(bytes), count);
        return CAIRO_STATUS_SUCCESS;
    }

    static cairo_status_t take(void* png, unsigned char* bytes, unsigned count) {
        return static_cast<std::istream*>(png)->read(reinterpret_cast<char*>(bytes), count)
                   ? CAIRO_STATUS_SUCCESS
                   : CAIRO_STATUS_READ_ERROR;
    }

    void need(double height) {
        if (top_ + height <= page_height - page_margin || top_ == page_margin) return;
        cairo_show_page(pen_.get());
        top_ = page_margin;
    }

    void set_text(const std::string& markup, double left, double right = page_width - page_margin) {
        pango_layout_set_markup(layout_.get(),
                                formatted("<span font='sans 10.5'>{}</span>", markup).c_str(), -1);
        pango_layout_set_width(layout_.get(), pango_units_from_double(right - left));
        lacks_a_font_ |= pango_layout_get_unknown_glyphs_count(layout_.get()) > 0;
        for (GSList* next = pango_layout_get_lines_readonly(layout_.get()); next != nullptr;
             next = next->next) {
            auto* const line = static_cast<PangoLayoutLine*>(next->data);
            PangoRectangle box{};
            pango_layout_line_get_extents(line, nullptr, &box);
            need(pango_units_to_double(box.height));
            cairo_move_to(pen_.get(), left, top_ - pango_units_to_double(box.y));
            pango_cairo_show_layout_line(pen_.get(), line);
            top_ += 1.15 * pango_units_to_double(box.height);
        }
    }

    void set_picture(const std::string& name, double left) {
        constexpr double most_height = 400;  // at less, our picture's legend cannot be read
        std::istringstream png(statement_.pictures.at(name));
        const Owned<cairo_surface_t> image(
            cairo_image_surface_create_from_png_stream(take, static_cast<std::istream*>(&png)),
            cairo_surface_destroy);
        const double width = std::max(1, cairo_image_surface_get_width(image.get()));
        const double height = std::max(1, cairo_image_surface_get_height(image.get()));
        const double scale =
            std::min({1.0, (page_width - page_margin - left) / width, most_height / height});
        need(height * scale);
        cairo_save(pen_.get());
        cairo_translate(pen_.get(), left, std::exchange(top_, top_ + height * scale));
        cairo_scale(pen_.get(), scale, scale);
        cairo_set_source_surface(pen_.get(), image.get(), 0, 0);
        cairo_paint(pen_.get());
        cairo_restore(pen_.get());
    }

    void set_row(const std::vector<cmark_node*>& cells, double left, bool is_heading) {
        const double pitch = (page_width - page_margin - left) / static_cast<double>(cells.size());
        need(60);
        double bottom = top_;
        for (const double top = top_; cmark_node * cell : cells) {
            top_ = top;
            set_text(is_heading ? "<b>" + markup_of(cell) + "</b>" : markup_of(cell), left,
                     left + pitch - block_gap);
            bottom = std::max(bottom, top_);
            left += pitch;
        }
        top_ = bottom + block_gap;
    }

    void set_block(cmark_node* block, double left) {
        const cmark_node_type type = cmark_node_get_type(block);
        const std::string_view kind = cmark_node_get_type_string(block);
        left = std::min(left, page_width / 2);
        if (kind.starts_with("table_"))
            return set_row(children_of(block), left, kind == "table_header");
        if (type == CMARK_NODE_HEADING) {
            // A sample stays on one page with its heading.
            const char* const sample = cmark_node_get_literal(cmark_node_next(block));
            top_ += block_gap;
            need(60 + 15.0 * static_cast<double>(lines_of(sample != nullptr ? sample : "").size()));
        } else if (type != CMARK_NODE_PARAGRAPH && type != CMARK_NODE_CODE_BLOCK) {
            const bool is_numbered = cmark_node_get_list_type(block) == CMARK_ORDERED_LIST;
            for (int number = cmark_node_get_list_start(block);
                 cmark_node * child : children_of(block)) {
                need(30);
                const double top = top_;
                if (type == CMARK_NODE_LIST)
                    set_text(is_numbered ? formatted("{}.", number++) : "-", left);
                top_ = top;
                set_block(child, left + (type == CMARK_NODE_LIST || type == CMARK_NODE_BLOCK_QUOTE
                                             ? list_indent
                                             : 0));
            }
            return;
        }
        set_text(markup_of(block), left);
        for (cmark_node* image : nodes_under(block, CMARK_NODE_IMAGE))
            set_picture(cmark_node_get_url(image), left);
        top_ += block_gap;
    }

    const ProblemStatement& statement_;
    std::string pdf_;
    bool lacks_a_font_ = false;
    Owned<cairo_surface_t> surface_{
        cairo_pdf_surface_create_for_stream(append, &pdf_, page_width, page_height),
        cairo_surface_destroy};
    Owned<cairo_t> pen_{cairo_create(surface_.get()), cairo_destroy};
    std::unique_ptr<PangoLayout, void (*)(void*)> layout_{pango_cairo_create_layout(pen_.get()),
                                                          g_object_unref};
    double top_ = page_margin;
};

}  // namespace

std::optional<std::string> typeset(const ProblemStatement& statement) {
    return Typesetter(statement).finished();
}

}  // namespace swanlake
