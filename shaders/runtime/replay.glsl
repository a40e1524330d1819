// This vertex stands for one corner of an item's nth primitive. It follows the strips to find it.
// After a census, a list may name the primitives that exist: each entry is an item and, in 11
// bits, its n. hh_range.x is then the item that they count from, and otherwise -1.
uniform usampler2D hh_list;
uniform ivec2 hh_range;
int hh_wanted, hh_corner;
int hh_asked, hh_made, hh_strip_length;
// Where the corner will lie in the present strip, if the strip grows that long.
int hh_due;
// For transform feedback, which records the empty slots too.
out float hh_exists;

bool hh_end() {
    int in_strip = hh_wanted - hh_made;
    bool is_swapped = HH_CORNERS == 3 && (in_strip & 1) == 1 && hh_corner < 2;
    hh_due = in_strip < 0 ? -1 : in_strip + (is_swapped ? 1 - hh_corner : hh_corner);
    hh_strip_length = 0;
    return true;
}

bool hh_emit() {
    if (hh_asked++ < HH_MAX_VERTICES) {
        if (hh_strip_length++ == hh_due) hh_keep();
        if (hh_strip_length >= HH_CORNERS) hh_done = ++hh_made > hh_wanted;
    }
    return true;
}

void hh_main() {
    int item = hh_item();
    hh_wanted = int(hh_words0.x >> 2 & 2047u);
    if (hh_range.x >= 0) {
        uint entry = texelFetch(hh_list, hh_texel(item), 0).x;
        item = hh_range.x + int(entry >> 11);
        hh_wanted = int(entry & 2047u);
    }
    hh_corner = int(hh_words0.x & 3u);
    hh_asked = hh_made = 0;
    hh_done = false;
    hh_end();
    hh_run(item);
    // All corners of a primitive that is never made meet outside the view.
    if (!hh_done) gl_Position = vec4(2, 2, 2, 1);
    hh_exists = float(hh_done);
}
