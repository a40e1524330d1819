// The comments that lead from a printed line back to the author's: `// geometry 12 fur.geom`.
#include "glsl/print/print.h"

#include <string.h>

static const char hexadecimal[] = "0123456789ABCDEF";

// A name is the user's text. Escaped as in a URL, it can neither end the comment nor upset a driver
// that takes only ASCII.
void hh_end_line(hh_text *out, hh_place place) {
    if (place.line) hh_print(out, " // %s %d", hh_stage_name(place.stage), place.line);
    if (place.line && place.file) {
        hh_append(out, " ", 1);
        const char *plain = place.file, *at = plain;
        for (; *at; at++) {
            unsigned char byte = (unsigned char)*at;
            if (byte >= ' ' && byte <= '~' && byte != '%' && byte != '\\') continue;
            hh_print(out, "%.*s%%%c%c", (int)(at - plain), plain, hexadecimal[byte / 16],
                     hexadecimal[byte % 16]);
            plain = at + 1;
        }
        hh_append(out, plain, (size_t)(at - plain));
    }
    hh_append(out, "\n", 1);
}

static const char *read_name(hh_arena *arena, const char *at) {
    hh_text name = {.arena = arena};
    for (; *at != '\n'; at += *at == '%' ? 3 : 1) {
        char byte = *at;
        if (byte == '%')
            byte = (char)((strchr(hexadecimal, at[1]) - hexadecimal) * 16 +
                          (strchr(hexadecimal, at[2]) - hexadecimal));
        hh_append(&name, &byte, 1);
    }
    return name.chars;
}

static hh_place read_place(hh_arena *arena, const char *comment) {
    for (hh_stage stage = 0; stage < HH_STAGE_COUNT; stage++) {
        const char *start = hh_format(arena, "// %s ", hh_stage_name(stage));
        if (strncmp(comment, start, strlen(start)) != 0) continue;
        hh_place place = {stage, 0, 1};
        const char *at = comment + strlen(start);
        for (; *at >= '0' && *at <= '9'; at++) place.line = place.line * 10 + *at - '0';
        if (*at == ' ') place.file = read_name(arena, at + 1);
        return place;
    }
    return (hh_place){0};
}

hh_place hh_printed_place(hh_arena *arena, const char *text, int line) {
    const char *comment = NULL;
    for (bool is_in_comment = false; *text && line > 0; line -= *text++ == '\n') {
        if (!is_in_comment && text[0] == '/' && text[1] == '/') comment = text;
        is_in_comment = *text != '\n' && (is_in_comment || comment == text);
    }
    return comment ? read_place(arena, comment) : (hh_place){0};
}
