#include <cairo/cairo-ft.h>
#include <cairo/cairo-pdf.h>
#include <cairo/cairo.h>
#include <fontconfig/fontconfig.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <sstream>
#include <utility>

#include "tools/pack/statement/statement.hpp"

namespace swanlake {
namespace {

struct FontStyle {
    bool is_bold = false;
    bool is_italic = false;
    bool is_code = false;

    friend auto operator<=>(const FontStyle&, const FontStyle&) = default;
};

// The fonts that are installed, best first, as fontconfig ranks them.
class Fonts {
public:
    // Null if no font has the character. ASCII always has one, for cairo has a plain one built in.
    [[nodiscard]] cairo_font_face_t* face_for(int code, FontStyle style);

private:
    using Face = std::shared_ptr<cairo_font_face_t>;
    struct Ranking {
        std::shared_ptr<FcPattern> wish;
        std::shared_ptr<FcFontSet> fonts;
        std::map<int, Face> faces = {};  // by place in `fonts`
    };

    Ranking& ranking_for(FontStyle style);

    std::map<FontStyle, Ranking> rankings_;
    Face built_in_{
        cairo_toy_font_face_create("@cairo:", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL),
        cairo_font_face_destroy};
};

bool can_draw(const FcPattern* font, int code) {
    FcBool is_outline = FcFalse;
    FcCharSet* characters = nullptr;
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    return is_outline != FcFalse && FcCharSetHasChar(characters, code) != FcFalse;
}

Fonts::Ranking& Fonts::ranking_for(FontStyle style) {
    if (const auto known = rankings_.find(style); known != rankings_.end()) return known->second;
    // The language is fixed, so that the user's locale does not change the package.
    const std::string name =
        formatted("{}:lang=en{}{}", style.is_code ? "monospace" : "sans\\-serif",
                  style.is_bold ? ":bold" : "", style.is_italic ? ":italic" : "");
    const std::shared_ptr<FcPattern> wish(
        FcNameParse(reinterpret_cast<const FcChar8*>(name.c_str())), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result{};
    FcFontSet* fonts = FcFontSort(nullptr, wish.get(), FcFalse, nullptr, &result);
    return rankings_[style] = {wish,
                               {fonts != nullptr ? fonts : FcFontSetCreate(), FcFontSetDestroy}};
}

cairo_font_face_t* Fonts::face_for(int code, FontStyle style) {
    Ranking& ranking = ranking_for(style);
    for (int i = 0; i < ranking.fonts->nfont; ++i) {
        if (!can_draw(ranking.fonts->fonts[i], code)) continue;
        Face& face = ranking.faces[i];
        if (!face) {
            const std::unique_ptr<FcPattern, void (*)(FcPattern*)> font(
                FcFontRenderPrepare(nullptr, ranking.wish.get(), ranking.fonts->fonts[i]),
                FcPatternDestroy);
            face = {cairo_ft_font_face_create_for_pattern(font.get()), cairo_font_face_destroy};
        }
        return face.get();
    }
    return code < 128 ? built_in_.get() : nullptr;
}

// In points, on A4.
constexpr double page_width = 595;
constexpr double page_height = 842;
constexpr double page_margin = 64;
constexpr double text_size = 10.5;
constexpr double block_gap = 6;
constexpr double list_indent = 24;

struct SetCharacter {
    int code;
    std::string bytes;
    cairo_font_face_t* face;
    double width;
};
using SetText = std::vector<SetCharacter>;
using SetLine = std::span<const SetCharacter>;

// Lines end after a space, or after any character of a script that has no spaces.
std::vector<SetLine> wrapped(SetLine rest, double room) {
    std::vector<SetLine> lines;
    while (!rest.empty()) {
        std::size_t end = 0;
        std::size_t last_break = 0;
        for (double width = 0; end < rest.size();) {
            const int code = rest[end].code;
            width += rest[end].width;
            if (width > room && end > 0 && code != ' ') break;
            ++end;
            if (code == ' ' || code == '\n' || (is_east_asian(code) && !is_hangul(code)))
                last_break = end;
            if (code == '\n') break;
        }
        if (end < rest.size() && last_break > 0) end = last_break;
        lines.push_back(rest.first(end));
        rest = rest.subspan(end);
    }
    return lines;
}

class Typesetter {
public:
    explicit Typesetter(const ProblemStatement& statement) : statement_(statement) {
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                       statement.title.c_str());
        // A date of the day would make each package differ from the last.
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE,
                                       "1980-01-01T00:00:00Z");
    }

    Typeset finished() {
        const Markdown page(to_markdown(statement_));
        set_block(page.root(), page_margin);
        cairo_surface_finish(surface_.get());
        for (const cairo_status_t status :
             {cairo_status(pen()), cairo_surface_status(surface_.get())}) {
            if (status != CAIRO_STATUS_SUCCESS)
                throw Error(formatted("cannot draw the statement in '{}' or its pictures: {}",
                                      statement_.language, cairo_status_to_string(status)));
        }
        if (!result_.missing.empty()) result_.pdf.clear();
        return result_;
    }

private:
    using Canvas = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

    static cairo_status_t append(void* pdf, const unsigned char* bytes, unsigned count) {
        static_cast<std::string*>(pdf)->append(reinterpret_cast<const char*>(bytes), count);
        return CAIRO_STATUS_SUCCESS;
    }

    static cairo_status_t take(void* png, unsigned char* bytes, unsigned count) {
        return static_cast<std::istream*>(png)->read(reinterpret_cast<char*>(bytes), count)
                   ? CAIRO_STATUS_SUCCESS
                   : CAIRO_STATUS_READ_ERROR;
    }

    [[nodiscard]] cairo_t* pen() const { return pen_.get(); }
    [[nodiscard]] double line_height() const { return 1.4 * size_; }
    static double room_from(double left) { return page_width - page_margin - left; }

    void use_size(double size) { cairo_set_font_size(pen(), size_ = size); }

    void need(double height) {
        if (top_ + height <= page_height - page_margin || top_ == page_margin) return;
        cairo_show_page(pen());
        top_ = page_margin;
    }

    void add_text(SetText& glyphs, std::string_view text, FontStyle style) {
        const std::string spaced = replace_all(text, "\t", "    ");
        for (const auto& [code, bytes] : characters_of(spaced)) {
            SetCharacter glyph{code, std::string(code == '\n' ? " " : bytes),
                               fonts_.face_for(code == '\n' ? ' ' : code, style), 0};
            if (glyph.face == nullptr) {
                if (result_.missing.empty()) result_.missing = bytes;
                continue;
            }
            cairo_text_extents_t extents{};
            cairo_set_font_face(pen(), glyph.face);
            cairo_text_extents(pen(), glyph.bytes.c_str(), &extents);
            glyph.width = extents.x_advance;
            glyphs.push_back(std::move(glyph));
        }
    }

    // Pictures wait for the end of their block.
    void add_inline(SetText& glyphs, cmark_node* node, FontStyle style) {
        const cmark_node_type type = cmark_node_get_type(node);
        if (type == CMARK_NODE_IMAGE) {
            pictures_.emplace_back(cmark_node_get_url(node));
            return;
        }
        style.is_bold |= type == CMARK_NODE_STRONG || type == CMARK_NODE_HEADING;
        style.is_italic |= type == CMARK_NODE_EMPH;
        style.is_code |= type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK;
        if (type == CMARK_NODE_SOFTBREAK) add_text(glyphs, " ", style);
        if (type == CMARK_NODE_LINEBREAK) add_text(glyphs, "\n", style);
        if (const char* literal = cmark_node_get_literal(node)) add_text(glyphs, literal, style);
        for (cmark_node* child : children_of(node)) add_inline(glyphs, child, style);
        if (type == CMARK_NODE_LINK && plain_text_of(node) != cmark_node_get_url(node))
            add_text(glyphs, formatted(" ({})", cmark_node_get_url(node)), style);
    }

    void draw(SetLine line, double left, double top) const {
        cairo_move_to(pen(), left, top + size_);
        for (const SetCharacter& glyph : line) {
            cairo_set_font_face(pen(), glyph.face);
            cairo_show_text(pen(), glyph.bytes.c_str());
        }
    }

    // `together` is how many lines should share a page, counting those of the next block.
    void set_text(cmark_node* block, double left, double size, std::size_t together) {
        use_size(size);
        SetText glyphs;
        add_inline(glyphs, block, {});
        need(static_cast<double>(together) * line_height());
        for (const SetLine line : wrapped(glyphs, room_from(left))) {
            need(line_height());
            draw(line, left, std::exchange(top_, top_ + line_height()));
        }
        use_size(text_size);
    }

    void set_picture(const std::string& name, double left) {
        constexpr double most_height = 400;  // at less, our picture's legend cannot be read
        std::istringstream png(statement_.pictures.at(name));
        const Canvas image(
            cairo_image_surface_create_from_png_stream(take, static_cast<std::istream*>(&png)),
            cairo_surface_destroy);
        const double width = std::max(1, cairo_image_surface_get_width(image.get()));
        const double height = std::max(1, cairo_image_surface_get_height(image.get()));
        const double scale = std::min({1.0, room_from(left) / width, most_height / height});
        need(height * scale);
        cairo_save(pen());
        cairo_translate(pen(), left, std::exchange(top_, top_ + height * scale));
        cairo_scale(pen(), scale, scale);
        cairo_set_source_surface(pen(), image.get(), 0, 0);
        cairo_paint(pen());
        cairo_restore(pen());
    }

    void set_list(cmark_node* list, double left) {
        const bool is_numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
        for (int number = cmark_node_get_list_start(list); cmark_node * item : children_of(list)) {
            SetText mark;
            add_text(mark, is_numbered ? formatted("{}.", number++) : "-", {});
            need(2 * line_height());
            draw(mark, left, top_);
            set_block(item, left + list_indent);
        }
    }

    void set_table(cmark_node* table, double left) {
        for (cmark_node* row : children_of(table)) {
            const std::vector<cmark_node*> cells = children_of(row);
            const double pitch = room_from(left) / static_cast<double>(cells.size());
            need(3 * line_height());
            double bottom = top_;
            for (double cell_left = left; cmark_node * cell : cells) {
                SetText glyphs;
                add_inline(glyphs, cell, {.is_bold = row == cmark_node_first_child(table)});
                double top = top_;
                for (const SetLine line : wrapped(glyphs, pitch - block_gap))
                    draw(line, cell_left, std::exchange(top, top + line_height()));
                bottom = std::max(bottom, top);
                cell_left += pitch;
            }
            top_ = bottom + 2;
            set_rule(left);
        }
    }

    void set_rule(double left) {
        cairo_rectangle(pen(), left, std::exchange(top_, top_ + 2), room_from(left), 0.3);
        cairo_fill(pen());
    }

    // A sample stays on one page with its heading.
    static std::size_t lines_kept_with(cmark_node* heading) {
        cmark_node* next = cmark_node_next(heading);
        if (cmark_node_get_type(next) != CMARK_NODE_CODE_BLOCK) return 4;
        return 2 + std::ranges::count(std::string_view(cmark_node_get_literal(next)), '\n');
    }

    void set_block(cmark_node* block, double left) {
        const cmark_node_type type = cmark_node_get_type(block);
        left = std::min(left, page_width / 2);
        if (type == CMARK_NODE_HEADING) {
            constexpr std::array sizes{19.0, 13.0, 11.0};
            top_ += block_gap;
            set_text(block, left, sizes.at(std::min(cmark_node_get_heading_level(block), 3) - 1),
                     lines_kept_with(block));
        } else if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_CODE_BLOCK) {
            set_text(block, left, text_size, 2);
        } else if (type == CMARK_NODE_THEMATIC_BREAK) {
            set_rule(left);
        } else if (std::string_view(cmark_node_get_type_string(block)) == "table") {
            set_table(block, left);
        } else if (type == CMARK_NODE_LIST) {
            return set_list(block, left);
        } else {
            for (cmark_node* child : children_of(block))
                set_block(child, left + (type == CMARK_NODE_BLOCK_QUOTE ? list_indent : 0));
            return;
        }
        for (const std::string& name : std::exchange(pictures_, {})) set_picture(name, left);
        top_ += block_gap;
    }

    const ProblemStatement& statement_;
    Typeset result_;
    Fonts fonts_;
    Canvas surface_{
        cairo_pdf_surface_create_for_stream(append, &result_.pdf, page_width, page_height),
        cairo_surface_destroy};
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen_{cairo_create(surface_.get()), cairo_destroy};
    Strings pictures_;
    double size_ = text_size;
    double top_ = page_margin;
};

}  // namespace

Typeset typeset(const ProblemStatement& statement) { return Typesetter(statement).finished(); }

}  // namespace swanlake
