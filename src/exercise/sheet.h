// A class's marks as a page of pictures, which stands alone.
#pragma once

#include "exercise/marks.h"

// A click on a picture opens that answer in the playground at `site`, with the exercise's checks,
// images and models.
void hh_print_sheet(hh_text *html, const hh_exercise *exercise, const hh_mark *marks, int count,
                    const char *site);

bool hh_is_sheet(const char *text);
