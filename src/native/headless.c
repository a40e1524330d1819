#include "native/headless.h"

#include "native/gl_versions.h"

#include <epoxy/egl.h>
#include <stdlib.h>

enum { MAX_DEVICES = 16 };

static EGLContext create_context(EGLDisplay display, EGLConfig config) {
    EGLContext context = EGL_NO_CONTEXT;
    for (int i = 0; !context && i < HH_COUNT(hh_gl_versions); i++) {
        // clang-format off
        const EGLint wanted[] = {
            EGL_CONTEXT_MAJOR_VERSION, hh_gl_versions[i].major,
            EGL_CONTEXT_MINOR_VERSION, hh_gl_versions[i].minor,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE,
        };
        // clang-format on
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, wanted);
    }
    return context;
}

static bool make_context_on(EGLenum platform, void *device) {
    static const EGLint config_wanted[] = {
        EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE,
    };
    EGLDisplay display = eglGetPlatformDisplayEXT(platform, device, NULL);
    if (!display || !eglInitialize(display, NULL, NULL)) return false;

    EGLConfig config;
    EGLint config_count;
    if (eglBindAPI(EGL_OPENGL_API) &&
        eglChooseConfig(display, config_wanted, &config, 1, &config_count) && config_count) {
        EGLContext context = create_context(display, config);
        if (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
            return true;
    }
    eglTerminate(display);
    return false;
}

static bool has_client_extension(const char *name) {
    return epoxy_has_egl_extension(EGL_NO_DISPLAY, name);
}

// NVIDIA's driver is reached as a device; the surfaceless platform may hand its work to Mesa.
static bool make_context_on_gpu(void) {
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count;
    if (getenv("LIBGL_ALWAYS_SOFTWARE") || !has_client_extension("EGL_EXT_platform_device") ||
        !eglQueryDevicesEXT(MAX_DEVICES, devices, &count))
        return false;
    for (int i = 0; i < count; i++) {
        const char *extensions = eglQueryDeviceStringEXT(devices[i], EGL_EXTENSIONS);
        bool is_software = epoxy_extension_in_string(extensions, "EGL_MESA_device_software");
        if (!is_software && make_context_on(EGL_PLATFORM_DEVICE_EXT, devices[i])) return true;
    }
    return false;
}

bool hh_start_headless_gl(hh_diagnostics *diagnostics) {
    if (epoxy_has_egl()) {
        if (make_context_on_gpu()) return true;
        if (has_client_extension("EGL_MESA_platform_surfaceless") &&
            make_context_on(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY))
            return true;
    }
    return hh_fail(diagnostics, "no EGL driver offers OpenGL 3.3; install one, such as Mesa's "
                                "(on Debian: libegl1, libopengl0 and libgl1-mesa-dri)");
}
