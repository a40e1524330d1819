#include "exercise/sheet.h"

#include "exercise/links.h"

#include <ctype.h>
#include <string.h>

static const char STYLE[] =
    "body { font: 14px system-ui; margin: 2em }\n"
    "ul { display: grid; grid-template-columns: repeat(auto-fill, 20em); gap: 1em; padding: 0 }\n"
    "li { display: flow-root; border-left: 4px solid #c33; padding-left: .6em; "
    "overflow-wrap: anywhere }\n"
    "li.right { border-color: #2a5 }\n"
    "img { float: left; margin-right: .6em }\n";

// An exercise can be larger than a link, and would be the same in all of them. So the sheet holds
// it once, and a playground that it has opened asks for it (web/playground/exercise/sheet.ts).
static const char SCRIPT[] =
    "const exercise = document.querySelector('data');\n"
    "onclick = onauxclick = (event) => {\n"
    "  const link = event.target.closest('a[href]');\n"
    "  if (!link || event.button > 1) return;\n"
    "  event.preventDefault();\n"
    "  open(link.href);\n"
    "};\n"
    "onmessage = ({ data, origin, ports }) => {\n"
    "  if (origin !== document.links[0].origin) return;\n"
    "  ports[0]?.postMessage(data === exercise.id ? exercise.value : '');\n"
    "};\n";

static const char *as_html(hh_arena *arena, const char *text) {
    hh_text html = {.arena = arena};
    for (;;) {
        size_t plain = strcspn(text, "&<>\"'");
        hh_append(&html, text, plain);
        if (!text[plain]) return html.chars;
        hh_print(&html, "&#%d;", text[plain]);
        text += plain + 1;
    }
}

// The task, with whose answer it is below the title.
static const char *lesson_for(hh_arena *arena, const hh_exercise *exercise, const hh_mark *mark) {
    const char *task = exercise->lesson + strspn(exercise->lesson, "\r\n");
    int title = *task == '#' ? (int)strcspn(task, "\n") : 0;
    hh_text text = {.arena = arena};
    hh_print(&text, "%.*s\n\nThis is the answer of ", title, task);
    for (const char *at = mark->submission->name; *at; at++)
        hh_print(&text, ispunct((unsigned char)*at) ? "\\%c" : "%c",
                 iscntrl((unsigned char)*at) ? ' ' : *at);
    hh_print(&text, ".\n%s%s", title ? "" : "\n", task + title);
    return text.chars;
}

static void print_figure(hh_text *html, const hh_mark *mark, const char *link) {
    hh_arena *arena = html->arena;
    hh_print(html, "<li class=\"%s\"><a", mark->result);
    if (link) hh_print(html, " href=\"%s\"", as_html(arena, link));
    hh_print(html, ">");
    if (mark->thumbnail) hh_print(html, "<img alt=\"\" src=\"%s\">", mark->thumbnail);
    hh_print(html, "<b>%s</b></a><br>%s: %d of %d<p>%s</p></li>\n",
             as_html(arena, mark->submission->name), mark->result, mark->passed, mark->checks,
             as_html(arena, mark->remark));
}

void hh_print_sheet(hh_text *html, const hh_exercise *exercise, const hh_mark *marks, int count,
                    const char *site) {
    hh_arena *arena = html->arena;
    const char *file = hh_write_exercise(arena, exercise).bytes;
    const char *address = hh_format(arena, "sheet:%08x", (unsigned)hh_hash_text(0, file));
    const char *title = as_html(arena, exercise->title);
    hh_print(html,
             "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>%s</title>\n"
             "<style>\n%s</style>\n<h1>%s</h1>\n<ul>\n",
             title, STYLE, title);
    for (const hh_mark *mark = marks; mark < marks + count; mark++) {
        hh_files files = {0};
        for (int i = 0; i < mark->files.count; i++)
            if (!hh_equal(mark->files.items[i].name, "lesson.md"))
                HH_PUSH(arena, files, mark->files.items[i]);
        HH_PUSH(arena, files, hh_lesson_naming(arena, lesson_for(arena, exercise, mark), address));
        const hh_setup *opening = &exercise->target.opening;
        print_figure(html, mark,
                     mark->files.count ? hh_link_to_files(arena, site, &files, opening) : NULL);
    }
    hh_print(html, "</ul>\n<data id=\"%s\" value=\"%s\"></data>\n<script>\n%s</script>\n", address,
             as_html(arena, file), SCRIPT);
}

bool hh_is_sheet(const char *text) {
    return strstr(text, "<data id=\"sheet:");
}
