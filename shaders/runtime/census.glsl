// Counts what a run of items makes, so that replay can leave out the slots that stay empty. One
// vertex takes several items, since a GPU records only so many points a second.
uniform ivec2 hh_range; // The first item, and how many there are.
int hh_asked, hh_made, hh_strip_length;
// Each item's primitives, HH_BITS apiece; the vertices kept; those dropped; and the most that one
// item asked for, or -1 if a loop was cut short. Floats hold these exactly, and integer outputs
// take slow roads on Metal and Direct3D.
out vec4 hh_census;

bool hh_end() {
    hh_strip_length = 0;
    return true;
}

bool hh_emit() {
    if (hh_asked++ < HH_MAX_VERTICES && ++hh_strip_length >= HH_CORNERS) hh_made++;
    return true;
}

void hh_main() {
    const int ITEMS = 24 / HH_BITS;
    int skipped = hh_item() * ITEMS;
    ivec4 census = ivec4(0);
    for (int i = 0; i < min(ITEMS, hh_range.y - skipped); i++) {
        hh_asked = hh_made = hh_strip_length = 0;
        hh_run(hh_range.x + skipped + i);
        int kept = min(hh_asked, HH_MAX_VERTICES);
        census.xyz += ivec3(hh_made << i * HH_BITS, kept, hh_asked - kept);
        census.w = max(census.w, hh_asked);
    }
    hh_census = vec4(census.xyz, hh_rounds < 0 ? -1 : census.w);
}
