// Passing a file through a reader piece by piece. It is never all in memory, and is read while the
// rest is still on its way.
#include "mesh/window.h"

#include "mesh/fill.h"
#include "mesh/scan.h"

#include <string.h>

// Counting in bytes, a block at a time, lets the loop vectorise.
static uint32_t count_line_ends(const char *p, const char *end) {
    enum { BLOCK = 128 };
    uint32_t count = 0;
    for (; end - p >= BLOCK; p += BLOCK) {
        uint8_t in_block = 0;
        for (int i = 0; i < BLOCK; i++)
            in_block += (p[i] == '\n') | ((p[i] == '\r') & (p[i + 1] != '\n'));
        count += in_block;
    }
    for (; p < end; p++) count += *p == '\n' || (*p == '\r' && p[1] != '\n');
    return count;
}

// Goes on from the last place asked for, so that readers need not count lines.
double hh_place_in_file(hh_draft *draft, const char *p) {
    if (draft->coding == HH_BINARY_FILE) return hh_offset_in_file(draft, p);
    hh_window *window = &draft->window;
    const char *counted = draft->start + window->counted;
    window->line_ends += count_line_ends(counted, p) - count_line_ends(p, counted);
    window->counted = (uint32_t)(p - draft->start);
    return window->line_ends + 1.0;
}

// The start of the last line that is not joined to the one before it by a backslash, or else `at`.
static const char *last_line(const char *at, const char *end) {
    for (const char *p = end - 1; p > at; p--) {
        if (!hh_ends_line(p[-1]) || *p == '\n') continue;
        const char *line = p;
        while (p > at && (unsigned char)p[-1] <= ' ') p--;
        if (p == at || p[-1] != '\\') return line;
    }
    return at;
}

static void run_reader(hh_draft *draft) {
    char *bytes = draft->window.bytes.items;
    draft->end = bytes + draft->window.bytes.count;
    if (draft->coding == HH_TEXT_FILE && hh_must_wait(draft, draft->end))
        draft->end = last_line(draft->at, draft->end);
    char *end = bytes + (draft->end - bytes), hidden = *end;
    *end = 0;
    draft->parse(draft);
    *end = hidden;
}

static void drop_what_is_read(hh_draft *draft) {
    hh_window *window = &draft->window;
    uint32_t size = (uint32_t)(draft->at - draft->start);
    hh_place_in_file(draft, draft->at);
    window->counted = 0;
    window->offset += size;
    window->bytes.count -= size;
    if (size) memmove(window->bytes.items, draft->at, window->bytes.count);
    // Doubling keeps the time linear for a record that is longer than many pieces.
    window->wanted = 2 * window->bytes.count;
}

char *hh_draft_room(hh_draft *draft, uint32_t size) {
    hh_window *window = &draft->window;
    if (draft->has_failed || !HH_RESERVE(draft, window->bytes, size + HH_WINDOW_PADDING))
        return NULL;
    return window->bytes.items + window->bytes.count;
}

bool hh_draft_take(hh_draft *draft, uint32_t size) {
    hh_window *window = &draft->window;
    if (draft->has_failed || !draft->parse) return !draft->has_failed;
    window->bytes.count += size;
    bool is_last = window->offset + window->bytes.count >= window->file_size;
    if (!is_last && window->bytes.count < window->wanted) return true;

    memset(window->bytes.items + window->bytes.count, 0, HH_WINDOW_PADDING);
    draft->start = draft->at = window->bytes.items;
    if (draft->coding == HH_UNKNOWN_CODING) run_reader(draft);
    if (draft->coding == HH_UNKNOWN_CODING)
        draft->at = draft->start;
    else if (!draft->has_failed)
        run_reader(draft);

    if (draft->parse && !draft->has_failed)
        drop_what_is_read(draft);
    else
        HH_DISCARD(window->bytes);
    draft->at = NULL;
    return !draft->has_failed;
}
