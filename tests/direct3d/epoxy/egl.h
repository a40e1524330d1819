// Stands in for libepoxy's header.
#pragma once

#include "epoxy/gl.h"

#include <EGL/egl.h>
