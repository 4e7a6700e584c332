// MuJoCo 3 with its Newton solver and elliptic friction cones.
#ifdef BIGHT_BENCH_MUJOCO

#include <array>
#include <stdexcept>

#include <mujoco/mujoco.h>

#include "bench/peers/mujoco_model.h"
#include "bench/peers/peers.h"

namespace bight::bench::mujoco {
namespace {

Vec3 read(const mjtNum* values) { return {values[0], values[1], values[2]}; }

void write(mjtNum* values, Vec3 v) {
    values[0] = v.x;
    values[1] = v.y;
    values[2] = v.z;
}

mjModel* compile(const std::string& xml) {
    std::array<char, 1000> error{};
    const std::unique_ptr<mjSpec, void (*)(mjSpec*)> spec(
        mj_parseXMLString(xml.c_str(), nullptr, error.data(), error.size()), mj_deleteSpec);
    mjModel* model = spec ? mj_compile(spec.get(), nullptr) : nullptr;
    if (model == nullptr) {
        throw std::runtime_error(spec ? mjs_getError(spec.get()) : error.data());
    }
    return model;
}

class MuJoCo final : public Peer {
public:
    explicit MuJoCo(const trials::Scene& scene)
        : model_(compile(model_of(scene)), mj_deleteModel),
          data_(mj_makeData(model_.get()), mj_deleteData), point_count_(point_count(scene)) {
        mju_user_warning = [](const char* /*text*/) {}; // Otherwise it writes a log file.
        for (int cable = 0; cable < std::ssize(scene.cables); ++cable) {
            const CableDef& def = scene.cables[cable];
            std::vector<int>& bodies = bodies_.emplace_back();
            for (int point = 0; point < std::ssize(def.points); ++point) {
                const int body = find(mjOBJ_BODY, name_of({cable, point}));
                const int freedom = model_->body_dofadr[body];
                bodies.push_back(body);
                if (freedom >= 0) {
                    write(data_->qvel + freedom, def.velocity);
                    write(model_->dof_damping + freedom,
                          model_->body_mass[body] * def.damping * Vec3{1, 1, 1});
                }
            }
        }
        for (std::size_t k = 0; k < scene.hands.size(); ++k) {
            servos_.push_back({scene.hands[k], find(mjOBJ_BODY, hand_name(k)),
                               find(mjOBJ_EQUALITY, hand_name(k))});
        }
        mj_forward(model_.get(), data_.get());
    }

    StepReport step() override {
        for (int k = 0; k < substeps; ++k) {
            for (const Servo& servo : servos_) {
                drive(servo, frame_ * trials::frame_seconds + k * substep_seconds);
            }
            mj_step(model_.get(), data_.get());
            if (data_->warning[mjWARN_BADQACC].number > 0) {
                throw std::runtime_error("blew up");
            }
        }
        ++frame_;
        mj_kinematics(model_.get(), data_.get());
        return {.awake_points = point_count_};
    }

    std::span<const Vec3> points(int cable) override {
        shown_.clear();
        for (const int body : bodies_[cable]) {
            shown_.push_back(place_of(body));
        }
        return shown_;
    }

    [[nodiscard]] std::size_t spare_bytes() const override {
        return data_->narena - data_->maxuse_arena;
    }

private:
    struct Servo {
        trials::Hand hand;
        int body;
        int equality;
    };

    [[nodiscard]] int find(mjtObj kind, const std::string& name) const {
        return mj_name2id(model_.get(), kind, name.c_str());
    }

    [[nodiscard]] Vec3 place_of(std::ptrdiff_t body) const { return read(data_->xpos + 3 * body); }

    void drive(const Servo& servo, double time) {
        const trials::Hand& hand = servo.hand;
        const bool holding = holds(hand, time);
        const int freedom = model_->body_dofadr[servo.body];
        mjtNum* place = data_->qpos + model_->jnt_qposadr[model_->body_jntadr[servo.body]];
        if (holding && data_->eq_active[servo.equality] == 0) {
            write(place, place_of(bodies_[hand.place.cable][hand.place.point]));
        }
        data_->eq_active[servo.equality] = holding ? 1 : 0;

        const Vec3 lag = target(hand, time) - read(place);
        const Vec3 wanted =
            (target(hand, time + substep_seconds) - target(hand, time)) / substep_seconds +
            capped(lag * (0.25 / substep_seconds), 5);
        const Vec3 force = (wanted - read(data_->qvel + freedom)) * (hand_mass / substep_seconds);
        write(data_->qfrc_applied + freedom, capped(force, holding ? hand.max_force : 0));
    }

    std::unique_ptr<mjModel, void (*)(mjModel*)> model_;
    std::unique_ptr<mjData, void (*)(mjData*)> data_;
    int point_count_;
    std::vector<std::vector<int>> bodies_; ///< Of each cable's each point.
    std::vector<Servo> servos_;
    std::vector<Vec3> shown_;
    int frame_ = 0;
};

} // namespace
} // namespace bight::bench::mujoco

std::unique_ptr<bight::bench::Peer> bight::bench::make_mujoco(const trials::Scene& scene) {
    return std::make_unique<mujoco::MuJoCo>(scene);
}

#endif
