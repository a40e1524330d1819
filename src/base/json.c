#include "base/json.h"

#include <math.h>
#include <string.h>

// The bytes of the well-formed UTF-8 character that starts here, or 0.
static size_t character_size(const unsigned char *bytes, size_t room) {
    unsigned first = *bytes;
    if (first < 0x80) return 1;
    size_t size = 2 + (size_t)(first >= 0xE0) + (first >= 0xF0);
    if (first < 0xC2 || first > 0xF4 || size > room) return 0;
    for (size_t i = 1; i < size; i++)
        if (bytes[i] >> 6 != 2) return 0;
    // Overlong forms, surrogates, and what lies past U+10FFFF.
    bool is_excluded = (first == 0xE0 && bytes[1] < 0xA0) || (first == 0xED && bytes[1] >= 0xA0) ||
                       (first == 0xF0 && bytes[1] < 0x90) || (first == 0xF4 && bytes[1] >= 0x90);
    return is_excluded ? 0 : size;
}

static void quote(hh_text *json, const char *chars, size_t length) {
    hh_append(json, "\"", 1);
    size_t written = 0;
    for (size_t at = 0; at < length;) {
        const unsigned char *bytes = (const unsigned char *)chars + at;
        size_t size = character_size(bytes, length - at);
        if (size && *bytes >= ' ' && *bytes != '"' && *bytes != '\\') {
            at += size;
            continue;
        }
        hh_append(json, chars + written, at - written);
        if (size)
            hh_print(json, "\\u00%d%c", *bytes / 16, "0123456789abcdef"[*bytes % 16]);
        else
            hh_print(json, "\\ufffd");
        written = ++at;
    }
    hh_append(json, chars + written, length - written);
    hh_append(json, "\"", 1);
}

// The last character shows whether a value came before, so the writer needs no state.
static void begin_value(hh_text *json, const char *key) {
    size_t end = json->length;
    bool has_new_line = end && json->chars[end - 1] == '\n';
    end -= has_new_line;
    if (end && json->chars[end - 1] != '[' && json->chars[end - 1] != '{') {
        json->length = end;
        hh_append(json, ",\n", 1 + (size_t)has_new_line);
    }
    if (!key) return;
    quote(json, key, strlen(key));
    hh_append(json, ":", 1);
}

void hh_json_written(hh_text *json, const char *key, const char *value) {
    begin_value(json, key);
    hh_append(json, value, strlen(value));
}

void hh_json_begin_object(hh_text *json, const char *key) {
    hh_json_written(json, key, "{");
}

void hh_json_end_object(hh_text *json) {
    hh_append(json, "}", 1);
}

void hh_json_begin_array(hh_text *json, const char *key) {
    hh_json_written(json, key, "[");
}

void hh_json_end_array(hh_text *json) {
    hh_append(json, "]", 1);
}

void hh_json_null(hh_text *json, const char *key) {
    hh_json_written(json, key, "null");
}

void hh_json_boolean(hh_text *json, const char *key, bool value) {
    hh_json_written(json, key, value ? "true" : "false");
}

void hh_json_number(hh_text *json, const char *key, double value) {
    begin_value(json, key);
    hh_print(json, isfinite(value) ? "%g" : "\"%g\"", value);
}

void hh_json_number_or_null(hh_text *json, const char *key, double value, bool is_known) {
    if (is_known)
        hh_json_number(json, key, value);
    else
        hh_json_null(json, key);
}

void hh_json_string(hh_text *json, const char *key, const char *string) {
    if (string)
        hh_json_chars(json, key, string, strlen(string));
    else
        hh_json_null(json, key);
}

void hh_json_chars(hh_text *json, const char *key, const char *chars, size_t length) {
    begin_value(json, key);
    quote(json, chars, length);
}

void hh_json_new_line(hh_text *json) {
    hh_append(json, "\n", 1);
}
