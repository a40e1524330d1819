// This vertex stands for one corner of an invocation's nth segment. It follows the strips to
// find it. The corners past the end of a strip repeat its last vertex, and so draw nothing.
int hh_wanted, hh_corner;
int hh_asked, hh_made;
// The emits that this strip has yet to make before the corner, and before it starts another segment.
int hh_to_corner, hh_to_segment;

bool hh_end() {
    int in_strip = (hh_wanted - hh_made) * (1 + hh_segment_extra);
    bool is_swapped = HH_CORNERS == 3 && (in_strip & 1) == 1 && hh_corner < 2;
    hh_to_corner = in_strip < 0 ? -1 : in_strip + (is_swapped ? 1 - hh_corner : hh_corner);
    hh_to_segment = HH_CORNERS;
    hh_done = in_strip < 0;
    return true;
}

bool hh_emit() {
    if (hh_asked++ < HH_MAX_VERTICES) {
        if (hh_to_corner-- >= 0) hh_keep();
        if (--hh_to_segment == 0) {
            hh_made++;
            hh_to_segment = 1 + hh_segment_extra;
        }
        hh_done = hh_made > hh_wanted && hh_to_corner < 0;
    }
    return true;
}

void hh_main() {
    ivec2 entry = hh_entry();
    // With no list, an invocation has a slot for each primitive that it could make.
    hh_wanted = hh_range.x < 0 ? hh_slot() / HH_CORNERS : entry.y;
    hh_corner = hh_range.x < 0 ? hh_slot() % HH_CORNERS : hh_slot();
    hh_asked = hh_made = 0;
    hh_end();
    hh_run(entry.x);
    hh_end();
    // All corners of a primitive that is never made meet outside the view.
    if (!hh_done) gl_Position = vec4(2, 2, 2, 1);
}
