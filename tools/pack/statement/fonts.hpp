#pragma once

#include <cairo/cairo.h>
#include <fontconfig/fontconfig.h>

#include <map>
#include <memory>

namespace swanlake {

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

}  // namespace swanlake
