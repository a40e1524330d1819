// The versions of core GL that a context is asked for, in turn. Only tessellation on the stage path
// needs the first, but a reloaded shader may come to, and some drivers give no more than is asked.
#pragma once

static const struct { int major, minor; } hh_gl_versions[] = {{4, 0}, {3, 3}};
