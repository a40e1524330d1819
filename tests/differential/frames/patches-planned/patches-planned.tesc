#include "../patches/patches.tesc"
