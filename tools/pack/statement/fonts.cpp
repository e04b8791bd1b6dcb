#include "tools/pack/statement/fonts.hpp"

#include <cairo/cairo-ft.h>

#include "base/text.hpp"

namespace swanlake {
namespace {

bool can_draw(const FcPattern* font, int code) {
    FcBool is_outline = FcFalse;
    FcCharSet* characters = nullptr;
    FcPatternGetBool(font, FC_OUTLINE, 0, &is_outline);
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    return is_outline != FcFalse && FcCharSetHasChar(characters, code) != FcFalse;
}

}  // namespace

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

}  // namespace swanlake
