// The commands. Each returns false after an error, which is in the session's diagnostics.
#pragma once

#include "native/cli/session.h"

bool hh_run_view(hh_session *session);
bool hh_run_render(hh_session *session);
bool hh_run_expand(hh_session *session);
bool hh_run_trace(hh_session *session);
bool hh_run_check(hh_session *session);
bool hh_run_translate(hh_session *session);
bool hh_run_info(hh_session *session);
bool hh_run_list(hh_session *session);
