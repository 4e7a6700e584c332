// If every answer is W times its pull, then W `pulls` W = `answers`, which fixes a symmetric W.
// Unlike a least-squares fit, this errs on the safe side: acceleration from any other cause adds to
// `answers`, and so makes the body seem lighter. A body that is taken for lighter than it is only
// hangs more softly, while one that is taken for heavier shakes.
#include "model/mobility.h"

namespace bight {

namespace {

/// The share of the evidence that is kept from one step to the next.
constexpr double evidence_kept = 0.7;

/// m/s². Smaller changes of pull are lost in the host's rounding, and are no evidence.
constexpr double least_evidence = 1e-3;

/// Nor are those in a direction that has less than this share of all the evidence.
constexpr double least_evidence_share = 1e-5;

} // namespace

void MobilityEstimate::observe(const Vec6& pull_change, Vec6 acceleration_change) {
    // What is more than a free body would do is a knock from something else. The part across the
    // pull is cut first, so that a knock never makes the body seem heavier along it.
    const double most = dot(pull_change, pull_change);
    if (dot(acceleration_change, acceleration_change) > most) {
        const double along = dot(acceleration_change, pull_change) / (most + 1e-300);
        const Vec6 across = acceleration_change - along * pull_change;
        const double kept = std::clamp(along, -1.0, 1.0);
        const double room = (1 - square(kept)) * most / (dot(across, across) + 1e-300);
        acceleration_change = kept * pull_change + std::sqrt(room) * across;
    }

    for (int row = 0; row < 6; ++row) {
        pulls[row] = evidence_kept * pulls[row];
        answers[row] = evidence_kept * answers[row];
    }
    add_outer(pulls, 1, pull_change);
    add_outer(answers, 1, acceleration_change);

    // Left to fade, the sums would become subnormal numbers, which are slow.
    if (trace(pulls) < square(least_evidence / 100)) {
        *this = {};
    }
}

double MobilityEstimate::unrest() const { return std::sqrt((1 - evidence_kept) * trace(pulls)); }

// The same small amount is added to both sums, so a direction with no evidence comes out as free.
std::optional<Spectrum> MobilityEstimate::spectrum() const {
    const double prior = square(least_evidence) + least_evidence_share * trace(pulls);
    Mat6 from = pulls;
    Mat6 to = answers;
    double difference = 0;
    for (int row = 0; row < 6; ++row) {
        difference += dot(from[row] - to[row], from[row] - to[row]);
        from[row][row] += prior;
        to[row][row] += prior;
    }
    if (difference < square(prior)) {
        return std::nullopt;
    }
    return spectrum_of(congruence_between(from, to));
}

} // namespace bight
