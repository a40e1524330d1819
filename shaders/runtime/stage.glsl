// GL 3.3 has no invocations, so one run of the real stage stands for them all.
int hh_asked;

void hh_run(int invocation);
void hh_keep();

bool hh_emit() {
    if (hh_asked++ < HH_MAX_VERTICES) {
        hh_keep();
        EmitVertex();
    }
    return true;
}

bool hh_end() {
    EndPrimitive();
    return true;
}

void main() {
    for (int invocation = 0; invocation < HH_INVOCATIONS; invocation++) {
        hh_asked = 0;
        hh_run((hh_first.x + HH_PRIMITIVE) * HH_INVOCATIONS + invocation);
        EndPrimitive();
    }
}
