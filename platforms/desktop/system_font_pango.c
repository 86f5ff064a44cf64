#include "system_font.h"

#include <pango/pangocairo.h>

// White on black, so that an emoji keeps its features, as shades.
static void draw(PangoLayout *layout, const host_text *line) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, line->width, line->height);
    cairo_t *pen = cairo_create(surface);
    cairo_set_source_rgb(pen, 1, 1, 1);
    cairo_move_to(pen, 0, line->baseline);
    pango_cairo_show_layout_line(pen, pango_layout_get_line_readonly(layout, 0));
    cairo_destroy(pen);
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    for (int i = 0; pixels && i < line->width * line->height; i++)
        line->covers[i] = (uint8_t)(pixels[i] >> 8);
    cairo_surface_destroy(surface);
}

static PangoLayout *lay_out(const host_text *line) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);

    PangoFontDescription *font = pango_font_description_from_string("sans-serif Medium");
    pango_font_description_set_absolute_size(font, line->em * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, line->text.start, (int)line->text.size);
    return layout;
}

static int set_line(const host_text *line) {
    PangoLayout *layout = lay_out(line);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    if (line->covers)
        draw(layout, line);
    g_object_unref(layout);
    return width;
}

host_font *const DESKTOP_FONT = set_line;
