// This vertex stands for one corner of the shader's nth primitive. It follows the strips to find it.
int hh_wanted, hh_corner;
int hh_asked, hh_made, hh_strip_length;
// Where the corner will lie in the present strip, if the strip grows that long.
int hh_due;
// For transform feedback: the primitives made, and above 11 bits the emits asked for. It is a
// float since a flat output is slow on Metal and Direct3D; bit 30 keeps it from being denormal.
out float hh_census;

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

void main() {
    hh_wanted = int(hh_words0.x >> 2 & 2047u);
    hh_corner = int(hh_words0.x & 3u);
    hh_asked = hh_made = 0;
    hh_done = false;
    hh_end();
    hh_run(hh_item());
    // All corners of a primitive that is never made meet outside the view.
    if (!hh_done) gl_Position = vec4(2, 2, 2, 1);
    int asked = hh_rounds < 0 ? 0x3ffff : min(hh_asked, 0x3ffff);
    hh_census = intBitsToFloat(0x40000000 | asked << 11 | hh_made);
}
