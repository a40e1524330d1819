// The template says how many emits to pass, and has the strips in its index buffer.
int hh_emits_to_pass;

bool hh_emit() {
    if (hh_emits_to_pass-- == 0) {
        hh_keep();
        hh_done = true;
    }
    return true;
}

bool hh_end() {
    return true;
}

void hh_main() {
    hh_emits_to_pass = int(hh_words0.x & 8191u);
    hh_done = false;
    gl_Position = vec4(2, 2, 2, 1);
    hh_run(hh_item());
}
