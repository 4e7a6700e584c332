// Bullet: a capsule body for each segment, point-to-point joints, and sequential impulses. A weight
// is merged into its capsule, and a hand is limited axis by axis.
#include <btBulletDynamicsCommon.h>

#include "bench/peers/spheres.h"

namespace bight::bench {
namespace {

using trials::frame_seconds;

constexpr int substeps = 8;
constexpr int iterations = 20;
constexpr double substep_seconds = frame_seconds / substeps;

/// Thin capsules turn too easily for the solver, so games make them harder to turn.
constexpr btScalar inertia_factor = 10;

btScalar single(double value) { return static_cast<btScalar>(value); }
btVector3 to_bullet(Vec3 v) { return {single(v.x), single(v.y), single(v.z)}; }

struct CapsuleEnd {
    btRigidBody* body;
    btVector3 offset;
};

Vec3 place_of(const CapsuleEnd& end) {
    const btVector3 place = end.body->getWorldTransform() * end.offset;
    return {place.x(), place.y(), place.z()};
}

/// A velocity motor on a point.
class Motor final : public btPoint2PointConstraint {
public:
    explicit Motor(const CapsuleEnd& end) : btPoint2PointConstraint(*end.body, end.offset) {}

    void drive(Vec3 velocity, Vec3 most_impulse) {
        velocity_ = to_bullet(velocity);
        most_impulse_ = to_bullet(most_impulse).absolute();
    }

    void getInfo2(btConstraintInfo2* info) override {
        btPoint2PointConstraint::getInfo2(info);
        for (int axis = 0; axis < 3; ++axis) {
            const int row = axis * info->rowskip;
            info->m_constraintError[row] = velocity_[axis];
            info->m_lowerLimit[row] = -most_impulse_[axis];
            info->m_upperLimit[row] = most_impulse_[axis];
        }
    }

private:
    btVector3 velocity_{0, 0, 0};
    btVector3 most_impulse_{0, 0, 0};
};

class Bullet final : public Peer {
public:
    explicit Bullet(const trials::Scene& scene) : hands_(scene.hands) {
        world_.setGravity(to_bullet(scene.gravity));
        world_.setForceUpdateAllAabbs(false);
        btContactSolverInfo& solving = world_.getSolverInfo();
        solving.m_numIterations = iterations;
        solving.m_erp = 0.8F;
        solving.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        gDeactivationTime = 0.5F;

        for (const ColliderDef& collider : scene.colliders) {
            add_solid(make_solid(collider));
        }
        for (int cable = 0; cable < std::ssize(scene.cables); ++cable) {
            add_cable(scene, cable);
        }
        for (const trials::Place pin : scene.pins) {
            const CapsuleEnd& end = end_at(pin);
            add_constraint<btPoint2PointConstraint>(*end.body, end.offset);
        }
        for (const trials::Hand& hand : hands_) {
            motors_.push_back(add_constraint<Motor>(end_at(hand.place)));
        }
    }

    StepReport step() override {
        for (int k = 0; k < substeps; ++k) {
            drive_hands(frame_ * frame_seconds + k * substep_seconds);
            stop_rolling();
            world_.stepSimulation(single(substep_seconds), 0);
        }
        ++frame_;

        StepReport report;
        for (const btRigidBody* capsule : capsules_) {
            report.awake_points += capsule->isActive() ? 1 : 0;
        }
        return report;
    }

    std::span<const Vec3> points(int cable) override {
        shown_.clear();
        for (const std::vector<CapsuleEnd>& meeting : ends_[cable]) {
            shown_.push_back(mix(place_of(meeting.front()), place_of(meeting.back()), 0.5));
        }
        return shown_;
    }

private:
    [[nodiscard]] const CapsuleEnd& end_at(trials::Place place) const {
        return ends_[place.cable][place.point].front();
    }

    template <class Shape, class... Sizes> Shape* add_shape(Sizes... sizes) {
        return static_cast<Shape*>(shapes_.emplace_back(std::make_unique<Shape>(sizes...)).get());
    }

    template <class Constraint, class... Parts> Constraint* add_constraint(Parts&... parts) {
        btTypedConstraint* constraint =
            constraints_.emplace_back(std::make_unique<Constraint>(parts...)).get();
        world_.addConstraint(constraint, true);
        return static_cast<Constraint*>(constraint);
    }

    btRigidBody* add_body(btCollisionShape* shape, double mass, Vec3 centre, Vec3 axis,
                          double friction) {
        btVector3 inertia(0, 0, 0);
        if (mass > 0) {
            shape->calculateLocalInertia(single(mass), inertia);
            inertia.setY(0); // Bullet reads this as infinite.
        }
        btRigidBody::btRigidBodyConstructionInfo info(single(mass), nullptr, shape,
                                                      inertia * inertia_factor);
        info.m_startWorldTransform =
            btTransform(shortestArcQuat({0, 1, 0}, to_bullet(axis).normalized()).normalized(),
                        to_bullet(centre));
        info.m_friction = single(std::sqrt(friction)); // Bullet multiplies the two.
        btRigidBody* body = bodies_.emplace_back(std::make_unique<btRigidBody>(info)).get();
        world_.addRigidBody(body);
        return body;
    }

    void add_solid(const Solid& solid) {
        const Vec3 up = trials::y_axis;
        if (solid.kind == Solid::Kind::plane) {
            add_body(add_shape<btStaticPlaneShape>(to_bullet(solid.b), 0.0F), 0, solid.a, up,
                     solid.friction);
        } else if (solid.kind == Solid::Kind::box) {
            auto* box = add_shape<btBoxShape>(to_bullet(solid.b));
            box->setMargin(0.001F);
            add_body(box, 0, solid.a, up, solid.friction);
        } else if (solid.a == solid.b) {
            add_body(add_shape<btSphereShape>(single(solid.radius)), 0, solid.a, up,
                     solid.friction);
        } else {
            const Vec3 axis = solid.b - solid.a;
            add_body(add_shape<btCapsuleShape>(single(solid.radius), single(length(axis))), 0,
                     solid.a + axis / 2, axis, solid.friction);
        }
    }

    void add_cable(const trials::Scene& scene, int index) {
        const CableDef& cable = scene.cables[index];
        auto& ends = ends_.emplace_back(cable.points.size());
        for (int segment = 0; segment < segment_count(cable); ++segment) {
            const Vec3 span = edge(cable, segment);
            const bool last = !cable.closed && segment + 1 == segment_count(cable);
            const double mass = cable.mass_per_metre * length(span) +
                                load_on(scene, {index, segment}) +
                                (last ? load_on(scene, {index, segment + 1}) : 0);
            auto* shape = add_shape<btCapsuleShape>(single(cable.radius), single(length(span)));
            btRigidBody* body =
                add_body(shape, mass, cable.points[segment] + span / 2, span, cable.friction);
            const btScalar drag = single(1 - std::exp(-cable.damping));
            body->setFlags(0); // No gyroscopic force.
            body->setLinearVelocity(to_bullet(cable.velocity));
            body->setDamping(drag, drag);
            body->setSleepingThresholds(0.03F, 1.5F);
            capsules_.push_back(body);

            const btVector3 half(0, single(length(span) / 2), 0);
            ends[segment].push_back({body, -half});
            ends[(segment + 1) % ends.size()].push_back({body, half});
        }
        for (std::vector<CapsuleEnd>& meeting : ends) {
            if (meeting.size() == 2) {
                add_constraint<btPoint2PointConstraint>(*meeting[0].body, *meeting[1].body,
                                                        meeting[0].offset, meeting[1].offset);
            }
        }
    }

    /// Once a hand lags, the limits on its three axes add up to one force along the lag.
    void drive_hands(double time) {
        for (std::size_t k = 0; k < hands_.size(); ++k) {
            const trials::Hand& hand = hands_[k];
            motors_[k]->setEnabled(holds(hand, time));
            if (holds(hand, time)) {
                const CapsuleEnd& end = end_at(hand.place);
                const Vec3 lag = target(hand, time) - place_of(end);
                const Vec3 velocity =
                    (target(hand, time + substep_seconds) - target(hand, time)) / substep_seconds;
                const Vec3 shares = length(lag) > 0.02 ? trials::unit(lag) : Vec3{1, 1, 1};
                end.body->activate();
                motors_[k]->drive(velocity + capped(30 * lag, 5),
                                  hand.max_force * substep_seconds * shares);
            }
        }
    }

    /// Capsules that are free to spin about their axes roll along a post like beads.
    void stop_rolling() {
        for (btRigidBody* capsule : capsules_) {
            const btVector3 axis = capsule->getWorldTransform().getBasis().getColumn(1);
            const btVector3 spin = capsule->getAngularVelocity();
            capsule->setAngularVelocity(spin - axis * spin.dot(axis));
        }
    }

    std::vector<trials::Hand> hands_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<std::unique_ptr<btTypedConstraint>> constraints_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
    std::vector<btRigidBody*> capsules_;
    std::vector<Motor*> motors_;
    std::vector<std::vector<std::vector<CapsuleEnd>>>
        ends_; ///< That meet at each cable's each point.
    std::vector<Vec3> shown_;
    int frame_ = 0;
};

} // namespace

std::unique_ptr<Peer> make_bullet(const trials::Scene& scene) {
    return std::make_unique<Bullet>(scene);
}

} // namespace bight::bench
