// How much to draw in one slice of a heavy frame, learnt from the slices before. Times are in
// milliseconds. A speed is in vertices a millisecond, and is 0 until a slice has been timed.
#pragma once

// The vertices that fit into a slice of that time.
double hh_slice_budget(double speed, double time);

// The speed to assume after a slice. One that was queued behind another can seem faster than it
// was, so `frame_speed` is that over the whole frame so far.
double hh_learn_speed(double speed, double vertices, double time, double frame_speed);
