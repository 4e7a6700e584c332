// The constants that make the board feel as it does. Lengths are in units of the board. A mass of 1
// is that of one unit of rope, and a force of 1 is its weight.
#pragma once

namespace tangle {

inline constexpr int ticks_per_second = 60;

namespace feel {

/// These make the board's gravity, 400 units/s², the Earth's, and its rope a light cord.
inline constexpr double metres = 0.0245;
inline constexpr double kilograms = 0.1 * metres;
inline constexpr double gravity = 400 * metres;
inline constexpr double newtons = kilograms * gravity;

/// Ropes are drawn smooth, so segments can be long. Round a peg they must be shorter.
inline constexpr double segment = 4;
inline constexpr double segment_near_pegs = 3;

inline constexpr double air_damping = 2.5; ///< 1/s. A swing dies away in about two seconds.

/// Force times units². A hanging fold is about 8 units wide. At 30, folds kink.
inline constexpr double bend_stiffness = 120;

inline constexpr double pin_mass = 20;
inline constexpr double bead_mass = 15;
inline constexpr double peg_friction = 0.5;

/// A pin slides under more than this. At 150, pins creep under the weight of their own ropes.
inline constexpr double pin_hold = 400;

/// A finger on a pin can drag other pins along, and a finger on a rope cannot.
inline constexpr double finger_on_pin = 1500;
inline constexpr double finger_on_rope = 300;

/// Rope runs through a ring once the tensions on its two sides differ by this much.
/// At 80, a finger cannot draw a span back from across another rope.
inline constexpr double ring_friction = 50;

/// Where ropes cross they stick, and let go once they slip fast. That is why shaking frees a snag.
/// At 25, gathering alone frees four snags in five. At 80, shaking often fails too.
inline constexpr double crossing_stick = 50;
inline constexpr double crossing_slip = 8;
inline constexpr double crossing_slip_speed = 15; ///< Units/s.

/// A ripple of a shake runs so many units a tick, which the eye can just follow, and flicks the
/// rope sideways with this force. Its span then has time to fall before it sticks to others again.
inline constexpr double ripple_speed = 2.5;
inline constexpr double ripple_force = 45;
inline constexpr int loose_ticks = 45;

/// Units a tick, of a coil that runs off its span and of one that comes on.
inline constexpr double coil_run = 1.3;
inline constexpr double coil_creep = 0.8;

/// A coil is pulled out by more tension than this, for so many ticks. A hanging span has up to
/// about 60, and a finger on a rope can give it 150 or more.
inline constexpr double coil_hold = 120;
inline constexpr int coil_hold_ticks = 8;

/// Units of width that a coil loses as it is pulled from one span into the next.
inline constexpr double coil_loss = 2;

/// A span is doubled up when its ends are nearer than this share of its length. The coil that it
/// then throws is so many units wide.
inline constexpr double doubled_share = 0.25;
inline constexpr double new_coil = 10;

/// Two spans that cross within so many units of a node that they share make a curl.
inline constexpr double curl_reach = 18;

/// Units a tick, of a curl that winds round its node and of rope that runs off it again.
inline constexpr double winding_speed = 0.25;
inline constexpr double unwinding_speed = 1;

/// Units of one span past which a node takes up no more curls.
inline constexpr double most_wound = 28;

/// Units that a node is carried before its spans unwind: more than a tap moves it.
inline constexpr double unwinding_carry = 2;

} // namespace feel
} // namespace tangle
