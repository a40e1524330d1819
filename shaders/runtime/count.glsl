// Counts what some invocations make, so that the slots that would stay empty can be left out. One vertex
// takes HH_INVOCATIONS of them, since a GPU records only so many points a second.
// Here hh_range is the first invocation, and how many there are.
int hh_asked, hh_made, hh_runs, hh_strip_length, hh_to_run;
// Each invocation's runs, HH_BITS apiece; the vertices kept and the primitives, 12 bits apiece; the
// vertices dropped; and the most that one invocation asked for, or -1 if a loop was cut short. Floats
// hold these exactly, and integer outputs take slow roads on Metal and Direct3D.
out vec4 hh_census;

bool hh_end() {
    hh_strip_length = 0;
    hh_to_run = 0;
    return true;
}

bool hh_emit() {
    if (hh_asked++ < HH_MAX_VERTICES && ++hh_strip_length >= HH_CORNERS) {
        hh_made++;
        if (hh_to_run-- == 0) {
            hh_runs++;
            hh_to_run = hh_run_extra;
        }
    }
    return true;
}

void hh_main() {
    int skipped = hh_invocation() * HH_INVOCATIONS;
    ivec4 census = ivec4(0);
    for (int i = 0; i < min(HH_INVOCATIONS, hh_range.y - skipped); i++) {
        hh_asked = hh_made = hh_runs = 0;
        hh_end();
        hh_run(hh_range.x + skipped + i);
        int kept = min(hh_asked, HH_MAX_VERTICES);
        census.xyz += ivec3(hh_runs << i * HH_BITS, kept << 12 | hh_made, hh_asked - kept);
        census.w = max(census.w, hh_asked);
    }
    hh_census = vec4(census.xyz, hh_iterations < 0 ? -1 : census.w);
}
