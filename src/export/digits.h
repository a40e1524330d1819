// Numbers for tables of millions of rows.
#pragma once

#include "base/number.h"

// Writes just what hh_write_number does, and for a float below a million many times faster.
size_t hh_write_float(char out[HH_NUMBER_SIZE], float value);
