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

} // namespace feel
} // namespace tangle
