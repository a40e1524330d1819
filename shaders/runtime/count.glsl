// The count pass finds what each invocation makes, so that slots which would stay empty can be left
// out. One vertex takes HH_INVOCATIONS of them, since a GPU records only so many points a second.
// Here hh_range is the first invocation, and how many there are.
int hh_asked, hh_made, hh_segments, hh_strip_length, hh_to_segment;
// Each invocation's segments, HH_BITS apiece; the vertices kept and the primitives, 12 bits apiece;
// the vertices dropped; and the most that one invocation asked for, or -1 if a loop was cut short.
// Floats hold these exactly, and integer outputs are slow on Metal and Direct3D.
out vec4 hh_tally;

bool hh_end() {
    hh_strip_length = 0;
    hh_to_segment = 0;
    return true;
}

bool hh_emit() {
    if (hh_asked++ < HH_MAX_VERTICES && ++hh_strip_length >= HH_CORNERS) {
        hh_made++;
        if (hh_to_segment-- == 0) {
            hh_segments++;
            hh_to_segment = hh_segment_extra;
        }
    }
    return true;
}

void hh_main() {
    int skipped = hh_invocation() * HH_INVOCATIONS;
    ivec4 tally = ivec4(0);
    for (int i = 0; i < min(HH_INVOCATIONS, hh_range.y - skipped); i++) {
        hh_asked = hh_made = hh_segments = 0;
        hh_end();
        hh_run(hh_range.x + skipped + i);
        int kept = min(hh_asked, HH_MAX_VERTICES);
        tally.xyz += ivec3(hh_segments << i * HH_BITS, kept << 12 | hh_made, hh_asked - kept);
        tally.w = max(tally.w, hh_asked);
    }
    hh_tally = vec4(tally.xyz, hh_iterations < 0 ? -1 : tally.w);
}
