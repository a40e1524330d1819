// The template says how many emits to pass, and has the strips in its index buffer.
int hh_emits_to_pass;
// While a loop catches up. The compiler then drops all that the iterations do only for their emits.
bool hh_is_silent = false;

bool hh_emit() {
    if (!hh_is_silent && hh_emits_to_pass-- == 0) {
        hh_keep();
        hh_done = true;
    }
    return true;
}

bool hh_end() {
    return true;
}

void hh_main() {
    hh_emits_to_pass = hh_slot();
    hh_done = false;
    // An invocation that stops at an early exit leaves all its corners here, outside the view.
    gl_Position = vec4(2, 2, 2, 1);
    hh_run(hh_entry().x);
}
