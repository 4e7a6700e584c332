// The usual game rope, and the benchmark's baseline: spheres pulled together by passes of a
// distance limit, with Coulomb friction, sleep, and a cap of one radius on a sphere's move in a
// substep.
#include <algorithm>
#include <cmath>

#include "bench/peers/spheres.h"

namespace bight::bench {
namespace {

using trials::frame_seconds;

/// The cheapest setting at which ropes hang and pile without visible stretch.
constexpr int substeps = 32;
constexpr int passes = 4;
constexpr double substep_seconds = frame_seconds / substeps;

/// A rope sleeps once no sphere has strayed this many metres in this many frames.
constexpr double stirring_distance = 0.005;
constexpr int frames_to_sleep = 30;

/// m/s at which a touch wakes a rope.
constexpr double waking_speed = 0.1;

double square(Vec3 v) { return dot(v, v); }

struct Contact {
    Touch touch{};
    double pushed = 0;
    Vec3 rubbed{};
};

/// Pushes out of an overlap, and rubs within the friction cone. Returns the move of `a` against
/// `b`.
Vec3 resolve(Contact& contact, double depth, Vec3 normal, Vec3 slid) {
    const double push = std::max(depth, -contact.pushed);
    contact.pushed += push;
    const Vec3 wanted = contact.rubbed - slid;
    const Vec3 rub =
        capped(wanted - normal * dot(wanted, normal), contact.touch.friction * contact.pushed);
    const Vec3 move = normal * push + rub - contact.rubbed;
    contact.rubbed = rub;
    return move;
}

std::vector<Solid> solids_of(const trials::Scene& scene) {
    std::vector<Solid> solids(scene.colliders.size());
    std::transform(scene.colliders.begin(), scene.colliders.end(), solids.begin(), make_solid);
    return solids;
}

class SphereChain final : public Peer {
public:
    explicit SphereChain(const trials::Scene& scene)
        : gravity_(scene.gravity), hands_(scene.hands), solids_(solids_of(scene)),
          spheres_(make_spheres(scene)), neighbours_(spheres_, solids_), before_(spheres_.position),
          calm_at_(spheres_.position), mobility_(spheres_.inverse_mass), pulled_(hands_.size()) {}

    StepReport step() override {
        const double time = frame_++ * frame_seconds;
        for (const trials::Hand& hand : hands_) {
            SphereRope& rope = spheres_.ropes[hand.place.cable];
            if (holds(hand, time)) {
                wake(rope);
                rope.calm_frames = 0;
            }
        }

        StepReport report;
        for (const SphereRope& rope : spheres_.ropes) {
            report.awake_points += rope.asleep ? 0 : static_cast<int>(rope.shown.size());
        }
        for (int k = 0; k < substeps && report.awake_points > 0; ++k) {
            substep(time + k * substep_seconds);
        }
        for (SphereRope& rope : spheres_.ropes) {
            if (!rope.asleep) {
                watch_for_sleep(rope);
            }
        }
        return report;
    }

    std::span<const Vec3> points(int cable) override {
        shown_.clear();
        for (const int sphere : spheres_.ropes[cable].shown) {
            shown_.push_back(spheres_.position[sphere]);
        }
        return shown_;
    }

private:
    void substep(double time) {
        predict();
        find_contacts();
        std::fill(pulled_.begin(), pulled_.end(), Vec3{});
        for (int pass = 0; pass < passes; ++pass) {
            pull_hands(time);
            limit_stretch();
            resolve_contacts();
        }
        for (const SphereRope& rope : spheres_.ropes) {
            for (int i = rope.first; i < rope.last && !rope.asleep; ++i) {
                const Vec3 move = capped(spheres_.position[i] - before_[i], rope.radius);
                spheres_.position[i] = before_[i] + move;
                spheres_.velocity[i] = move * (1 / substep_seconds);
            }
        }
    }

    void predict() {
        std::vector<Vec3>& x = spheres_.position;
        const Vec3 fall = gravity_ * substep_seconds;
        bool outrun = false;
        for (const SphereRope& rope : spheres_.ropes) {
            const double kept = std::exp(-rope.damping * substep_seconds);
            for (int i = rope.first; i < rope.last && !rope.asleep; ++i) {
                before_[i] = x[i];
                if (mobility_[i] > 0) {
                    x[i] +=
                        capped((spheres_.velocity[i] * kept + fall) * substep_seconds, rope.radius);
                }
                outrun = outrun || neighbours_.outrun_by(i, x[i]);
            }
        }
        if (outrun) {
            neighbours_.refresh(spheres_, solids_);
        }
    }

    void find_contacts() {
        touching_.clear();
        for (const Touch& pair : neighbours_.pairs()) {
            if (mobility_[pair.a] + mobility_[pair.b] == 0) {
                continue;
            }
            const double apart = square(spheres_.position[pair.a] - spheres_.position[pair.b]);
            if (apart > 1.3 * pair.reach * pair.reach) {
                continue;
            }
            touching_.push_back({pair});
            if ((mobility_[pair.a] == 0 || mobility_[pair.b] == 0) &&
                apart < pair.reach * pair.reach &&
                square(spheres_.velocity[pair.a] - spheres_.velocity[pair.b]) >
                    waking_speed * waking_speed) {
                wake(spheres_.ropes[spheres_.rope[pair.a]]);
                wake(spheres_.ropes[spheres_.rope[pair.b]]);
            }
        }

        resting_.clear();
        for (const Touch& near : neighbours_.near_solids()) {
            if (mobility_[near.a] > 0) {
                resting_.push_back({near});
            }
        }
    }

    void pull_hands(double time) {
        for (std::size_t k = 0; k < hands_.size(); ++k) {
            const trials::Hand& hand = hands_[k];
            if (!holds(hand, time)) {
                continue;
            }
            const SphereRope& rope = spheres_.ropes[hand.place.cable];
            const int i = rope.shown[hand.place.point];
            const Vec3 goal =
                before_[i] + capped(target(hand, time + substep_seconds) - before_[i], rope.radius);
            const Vec3 total =
                capped(pulled_[k] + goal - spheres_.position[i],
                       hand.max_force * substep_seconds * substep_seconds * mobility_[i]);
            spheres_.position[i] += total - pulled_[k];
            pulled_[k] = total;
        }
    }

    /// Even links and then odd ones, so that none waits for the one before. A link may go slack,
    /// down to where its two spheres collide.
    void limit_stretch() {
        std::vector<Vec3>& x = spheres_.position;
        for (const SphereRope& rope : spheres_.ropes) {
            for (std::size_t parity = 0; parity < 2 && !rope.asleep; ++parity) {
                for (std::size_t k = parity; k < rope.links.size(); k += 2) {
                    const Link link = rope.links[k];
                    const Vec3 span = x[link.b] - x[link.a];
                    const double size = length(span);
                    const double error = size - std::clamp(size, 0.9 * link.rest, link.rest);
                    const Vec3 move =
                        span * (error / (size * (mobility_[link.a] + mobility_[link.b]) + 1e-20));
                    x[link.a] += move * mobility_[link.a];
                    x[link.b] -= move * mobility_[link.b];
                }
            }
        }
    }

    void resolve_contacts() {
        std::vector<Vec3>& x = spheres_.position;
        for (Contact& contact : touching_) {
            const int a = contact.touch.a;
            const int b = contact.touch.b;
            const double reach = contact.touch.reach;
            const Vec3 apart = x[a] - x[b];
            if (contact.pushed == 0 && square(apart) >= reach * reach) {
                continue;
            }
            const double size = length(apart) + 1e-20;
            const Vec3 move = resolve(contact, reach - size, apart * (1 / size),
                                      apart - (before_[a] - before_[b])) *
                              (1 / (mobility_[a] + mobility_[b]));
            x[a] += move * mobility_[a];
            x[b] -= move * mobility_[b];
        }

        for (Contact& contact : resting_) {
            const int a = contact.touch.a;
            const Gap gap = gap_to(solids_[contact.touch.b], x[a]);
            const double depth = contact.touch.reach - gap.distance;
            if (depth > 0 || contact.pushed > 0) {
                x[a] += resolve(contact, depth, gap.normal, x[a] - before_[a]);
            }
        }
    }

    void watch_for_sleep(SphereRope& rope) {
        bool strayed = false;
        for (int i = rope.first; i < rope.last && !strayed; ++i) {
            strayed =
                square(spheres_.position[i] - calm_at_[i]) > stirring_distance * stirring_distance;
        }
        if (strayed) {
            rope.calm_frames = 0;
            std::copy_n(&spheres_.position[rope.first], rope.last - rope.first,
                        &calm_at_[rope.first]);
        } else if (++rope.calm_frames >= frames_to_sleep) {
            set_asleep(rope, true);
        }
    }

    void wake(SphereRope& rope) {
        if (rope.asleep) {
            set_asleep(rope, false);
        }
    }

    void set_asleep(SphereRope& rope, bool asleep) {
        rope.asleep = asleep;
        rope.calm_frames = 0;
        for (int i = rope.first; i < rope.last; ++i) {
            mobility_[i] = asleep ? 0 : spheres_.inverse_mass[i];
            spheres_.velocity[i] = {};
            before_[i] = spheres_.position[i];
        }
    }

    Vec3 gravity_;
    std::vector<trials::Hand> hands_;
    std::vector<Solid> solids_;
    Spheres spheres_;
    Neighbours neighbours_;
    std::vector<Vec3> before_;
    std::vector<Vec3> calm_at_;
    std::vector<double> mobility_; ///< Inverse mass, or 0 while asleep.
    std::vector<Vec3> pulled_;
    std::vector<Contact> touching_;
    std::vector<Contact> resting_;
    std::vector<Vec3> shown_;
    int frame_ = 0;
};

} // namespace

std::unique_ptr<Peer> make_sphere_chain(const trials::Scene& scene) {
    return std::make_unique<SphereChain>(scene);
}

} // namespace bight::bench
