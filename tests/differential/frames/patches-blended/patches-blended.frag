// Blending shows the order of the patches, so they cannot be sorted by pattern.
#pragma hedgehog blend alpha
#pragma hedgehog depth off
#include "../patches/patches.frag"
