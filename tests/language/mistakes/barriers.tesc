#version 400 core
layout(vertices = 3) out;

void wait() {
    barrier(); //! error: every invocation must reach barrier()
}

void main() {
    barrier();
    {
        barrier();
    }
    if (gl_InvocationID == 0) {
        barrier(); //! error: every invocation must reach barrier()
    }
    for (int i = 0; i < 2; i++) {
        barrier(); //! error: every invocation must reach barrier()
    }
    gl_InvocationID == 0 ? barrier() : wait(); //! error: every invocation must reach barrier()
    if (gl_InvocationID == 1) return;
    barrier(); //! error: every invocation must reach barrier()
}
