// Spare rope winds round the node at its span's end: that of a coil which has been shaken off, and
// slack that has curled there. As with a coil, the engine's cable is the span without it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/board/rig.h"
#include "rules/crossings/markers.h"

namespace tangle {

/// Slack that dips across the next span, close to the node that the two share.
struct Curl {
    int span = 0; ///< The slack one.
    int end = 0;  ///< 0 if the node is its first end, and 1 if it is its last.
    int other = 0;

    bool operator==(const Curl&) const = default;
};

/// The curl that a crossing is, if any.
std::optional<Curl> curl_of(const Crossing& crossing, const std::vector<DrawnSpan>& spans,
                            const std::vector<Polyline>& curves);

class Windings {
public:
    Windings(const Level& level, const std::vector<DrawnSpan>& spans, const Pose& pose);

    /// Whether a span's shaken coils wind up. They do not if it has no end that can be carried,
    /// which is how they would unwind.
    [[nodiscard]] bool takes_coils(int span) const { return reels_[span].takes_coils; }

    /// Takes rope that has left a coil, and so is not in the rig.
    void add(int span, int end, double units);

    /// Whether a curl's span has slack to give, and its node has room for it.
    [[nodiscard]] bool can_take(const std::vector<DrawnSpan>& spans, const Rig& rig,
                                const Curl& curl) const;

    /// Begins to wind a curl in. It goes on for as long as `keep_taking` is told of it.
    void take(const Curl& curl);
    void keep_taking(std::span<const Curl> curls);
    void stop_taking();

    /// A node is being carried, which unwinds every span that is tied to it.
    void unwind(const std::vector<DrawnSpan>& spans, int node);

    /// Call it in each tick in which a finger pulls. Rope unwinds while its span stays tight.
    void pull(Rig& rig);

    /// Call it once a tick, before the rig steps.
    void step(const std::vector<DrawnSpan>& spans, Rig& rig);

    [[nodiscard]] const Wound& at(int span) const { return reels_[span].wound; }
    [[nodiscard]] double taken(int span) const { return at(span)[0] + at(span)[1]; }
    [[nodiscard]] bool taking() const;
    [[nodiscard]] bool moving() const;

    /// As `Pose::wound`.
    [[nodiscard]] std::vector<Wound> all() const;

private:
    struct Reel {
        Wound wound{};
        Curl curl{};
        int taking = 0; ///< Ticks for which it will go on winding `curl` in.
        int tight = 0;  ///< Ticks for which its span has been pulled tight.
        bool unwinding = false;
        bool takes_coils = false;
    };

    void let_out(int span, Rig& rig);

    std::vector<Reel> reels_; ///< One for each span.
};

/// Whether play could have left so much wound. Its spans and coils must be known to fit.
bool windings_fit(const std::vector<DrawnSpan>& spans, const Pose& pose);

} // namespace tangle
