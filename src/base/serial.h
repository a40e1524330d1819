#pragma once

#include <stdint.h>

// A serial names contents: whoever makes draws gives new contents a new serial, never 0, and the
// renderer uploads or compiles again only when it sees another.
typedef uint32_t hh_serial;
