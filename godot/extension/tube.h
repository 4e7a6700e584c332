// What the tube shader needs of one cable: its points between two ticks, each with a direction
// round the cable that neither twists along it nor swims from frame to frame.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "bounds.h"

namespace bight::addon {

/// Three texels of the shader's texture.
struct TubePoint {
    std::array<float, 3> position;
    float mark; ///< m along the cable's material, which reeling and cutting do not move.
    std::array<float, 3> normal;
    float tension;
    std::array<float, 4> travel; ///< m since the last frame, for motion vectors; and padding.
};

/// A place that must be drawn `offset` away from where the engine has it.
struct Tie {
    double along = 0;
    Vec3 offset{};
};

class Tube {
public:
    /// rad. The most that the normal turns about the cable from one point to the next. Within it,
    /// each point keeps its own normal, so that a stretch at rest does not roll when another moves.
    static constexpr double max_twist = 0.06;

    /// The most segments that are drawn as one.
    static constexpr std::size_t max_stride = 8;

    Tube(bool closed, double first_mark) : closed_(closed), first_mark_(first_mark) {}

    /// Takes a tick's result. `ties` are in order along the cable.
    void capture(std::span<const Vec3> points, std::span<const double> rest_lengths,
                 std::span<const Tie> ties = {});

    /// Gives each point of the last capture the material's own normal, so that its twist is drawn.
    void orient(std::span<const Quat> frames);

    /// Forgets the tick before the last, so that nothing is drawn between the two.
    void stop();

    /// Says that the next capture has this much more cable at its start.
    void pay_out_at_start(double metres) { first_mark_ -= metres; }
    void set_first_mark(double mark) { first_mark_ = mark; }

    template <class TensionAt> void measure(const TensionAt& tension_at) {
        for (Point& point : points_) {
            point.tension = tension_at(point.mark - points_.front().mark);
        }
    }

    /// Gives the points, a share `blend` of the way from the tick before to the last. Of a cable
    /// that is nearly straight, and not oriented, it leaves some out. The line then strays
    /// `tolerance` m at most.
    void draw(double blend, double tolerance, std::vector<TubePoint>& out);

    [[nodiscard]] Vec3 position(double along, double blend) const;

    [[nodiscard]] std::vector<Vec3> positions(double blend) const;

    /// Holds the smoothed centre line at any blend.
    [[nodiscard]] Bounds bounds() const;

    /// A ring's first point is also its last.
    [[nodiscard]] std::size_t size() const { return points_.size(); }
    [[nodiscard]] double first_mark() const { return first_mark_; }
    [[nodiscard]] bool closed() const { return closed_; }

private:
    struct Point {
        Vec3 before{};
        Vec3 now{};
        Vec3 shown{}; ///< In the last frame.
        Vec3 normal{};
        Vec3 side_before{}; ///< The material's own normals, if it is oriented.
        Vec3 side_now{};
        double mark = 0;
        double tension = 0;
    };

    [[nodiscard]] Point at_mark(double mark) const;
    void renumber(std::span<const double> rest_lengths);
    void shift(std::span<const Tie> ties);
    void close_seam(std::span<TubePoint> out);

    bool closed_;
    bool is_oriented_ = false;
    double first_mark_;
    double twist_limit_ = max_twist; ///< rad. It is higher for a while after points have gone.
    double seam_ = 0;                ///< rad by which a ring's normal fails to meet itself.
    std::vector<Point> points_;
    std::vector<Point> spare_;
    std::vector<Vec3> tangents_; ///< Of a ring's points.
};

} // namespace bight::addon
