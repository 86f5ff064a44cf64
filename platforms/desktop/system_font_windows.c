#include "system_font.h"

#include <stdlib.h>
#include <windows.h>

// DrawText shapes the letters, and finds other fonts for those that this one lacks.
static const UINT ONE_LINE = DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP;

static void draw(HDC device, const wchar_t *text, int length, const host_text *line) {
    BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                       .biWidth = line->width,
                                       .biHeight = -line->height, // from the top down
                                       .biPlanes = 1,
                                       .biBitCount = 32}};
    void *pixels = NULL;
    HBITMAP bitmap = CreateDIBSection(device, &format, DIB_RGB_COLORS, &pixels, NULL, 0);
    TEXTMETRICW metrics = {0};
    if (!bitmap)
        return;
    HGDIOBJ earlier = SelectObject(device, bitmap);
    GetTextMetricsW(device, &metrics);
    SetTextColor(device, RGB(255, 255, 255));
    SetBkMode(device, TRANSPARENT);
    DrawTextW(device, text, length,
              &(RECT){0, line->baseline - metrics.tmAscent, line->width, line->height}, ONE_LINE);
    GdiFlush();
    for (int i = 0; i < line->width * line->height; i++)
        line->covers[i] = ((const RGBQUAD *)pixels)[i].rgbGreen;
    SelectObject(device, earlier);
    DeleteObject(bitmap);
}

static int set_line(const host_text *line) {
    int size = (int)line->text.size;
    wchar_t *text = calloc(line->text.size, sizeof *text);
    HDC device = CreateCompatibleDC(NULL);
    HFONT font = CreateFontIndirectW(&(LOGFONTW){.lfHeight = -line->em,
                                                 .lfWeight = FW_MEDIUM,
                                                 .lfCharSet = DEFAULT_CHARSET,
                                                 .lfQuality = ANTIALIASED_QUALITY,
                                                 .lfFaceName = L"Segoe UI"});
    RECT extent = {0};
    if (text && device && font) {
        int length = MultiByteToWideChar(CP_UTF8, 0, line->text.start, size, text, size);
        SelectObject(device, font);
        DrawTextW(device, text, length, &extent, ONE_LINE | DT_CALCRECT);
        if (line->covers)
            draw(device, text, length, line);
    }
    DeleteDC(device);
    DeleteObject(font);
    free(text);
    return extent.right;
}

host_font *const DESKTOP_FONT = set_line;
