#include "../patches/patches.tese"
