// Writing JSON into a text. Each value takes its key, which is NULL in an array or at the top, and
// the commas between values are put in here.
#pragma once

#include "base/text.h"

void hh_json_begin_object(hh_text *json, const char *key);
void hh_json_end_object(hh_text *json);
void hh_json_begin_array(hh_text *json, const char *key);
void hh_json_end_array(hh_text *json);

void hh_json_null(hh_text *json, const char *key);
void hh_json_boolean(hh_text *json, const char *key, bool value);

// As hh_write_number spells it. JSON has no nan, inf or -inf, so those become strings.
void hh_json_number(hh_text *json, const char *key, double value);
void hh_json_number_or_null(hh_text *json, const char *key, double value, bool is_known);

// NULL becomes null, and a byte that is not UTF-8 becomes U+FFFD.
void hh_json_string(hh_text *json, const char *key, const char *string);
void hh_json_chars(hh_text *json, const char *key, const char *chars, size_t length);

// A value that is JSON already.
void hh_json_written(hh_text *json, const char *key, const char *value);

// Puts what comes next on a new line, for output that people read.
void hh_json_new_line(hh_text *json);
