// MuJoCo's elastic cable: a chain of ball joints. Its far end is welded to a body that is moved.
#include "bench/twisted_rod.h"

#ifdef BIGHT_MUJOCO_CABLE

#include <array>
#include <sstream>
#include <stdexcept>

#include <mujoco/mujoco.h>

namespace bight::bench {
namespace {

class MujocoCable final : public TwistedRod {
public:
    MujocoCable(int segments, int steps_a_frame)
        : model_(compile(segments, frame / steps_a_frame), mj_deleteModel),
          data_(mj_makeData(model_.get()), mj_deleteData), steps_(steps_a_frame),
          middle_(
              mj_name2id(model_.get(), mjOBJ_BODY, ("B_" + std::to_string(segments / 2)).c_str())) {
        mju_user_warning = [](const char* /*text*/) {}; // Otherwise it writes a log file.
    }

    bool step(double time) override {
        for (int substep = 1; substep <= steps_; ++substep) {
            const double then = time + frame * substep / steps_;
            data_->mocap_pos[0] = end_at(then);
            data_->mocap_quat[0] = std::cos(turn_at(then) / 2);
            data_->mocap_quat[1] = std::sin(turn_at(then) / 2);
            mj_step(model_.get(), data_.get());
        }
        const mjtNum* speeds = data_->qvel;
        const auto is_sane = [](double speed) { return std::abs(speed) < fastest_joint; };
        return data_->warning[mjWARN_BADQACC].number == 0 &&
               std::all_of(speeds, speeds + model_->nv, is_sane);
    }

    [[nodiscard]] Quat middle() const override {
        const mjtNum* turn = data_->xquat + 4 * middle_;
        return {turn[1], turn[2], turn[3], turn[0]};
    }

private:
    /// rad/s. Nothing in the scene turns a tenth as fast, so a joint that does is unstable.
    static constexpr double fastest_joint = 100;

    /// s: the relaxation time of its joints, which its integrator takes implicitly. It is that of
    /// stretch in Bight. With none it needs far shorter steps.
    static constexpr double relaxation = 0.008;

    static mjModel* compile(int segments, double step) {
        const double joint = young * std::numbers::pi * std::pow(radius, 4) / 4 * segments / metres;
        std::ostringstream xml;
        xml << "<mujoco><extension><plugin plugin='mujoco.elasticity.cable'/></extension>"
            << "<option timestep='" << step << "' gravity='0 -9.81 0' integrator='implicitfast'>"
            << "<flag autoreset='disable' contact='disable'/></option><worldbody>"
            << "<composite type='cable' curve='s' initial='none' count='" << segments + 1
            << " 1 1' size='" << metres << "'><plugin plugin='mujoco.elasticity.cable'>"
            << "<config key='twist' value='" << shear << "'/><config key='bend' value='" << young
            << "'/></plugin><joint kind='main' damping='" << relaxation * joint << "'/>"
            << "<geom type='capsule' size='" << radius << "' mass='"
            << density * std::numbers::pi * radius * radius * metres / segments << "'/></composite>"
            << "<body name='clamp' mocap='true' pos='" << metres << " 0 0'/></worldbody>"
            << "<equality><weld body1='B_last' body2='clamp' solimp='0.9999 0.9999 0.001' solref='"
            << 2 * step << " 1'/></equality></mujoco>";

        mj_loadPluginLibrary(BIGHT_MUJOCO_CABLE);
        std::array<char, 1000> error{};
        const std::unique_ptr<mjSpec, void (*)(mjSpec*)> spec(
            mj_parseXMLString(xml.str().c_str(), nullptr, error.data(), error.size()),
            mj_deleteSpec);
        mjModel* model = spec ? mj_compile(spec.get(), nullptr) : nullptr;
        if (model == nullptr) {
            throw std::runtime_error(spec ? mjs_getError(spec.get()) : error.data());
        }
        return model;
    }

    std::unique_ptr<mjModel, void (*)(mjModel*)> model_;
    std::unique_ptr<mjData, void (*)(mjData*)> data_;
    int steps_;
    std::ptrdiff_t middle_; ///< The body there.
};

} // namespace

std::unique_ptr<TwistedRod> make_mujoco_cable(int segments, int steps_a_frame) {
    return std::make_unique<MujocoCable>(segments, steps_a_frame);
}

} // namespace bight::bench

#else

std::unique_ptr<bight::bench::TwistedRod> bight::bench::make_mujoco_cable(int /*segments*/,
                                                                          int /*steps_a_frame*/) {
    return nullptr;
}

#endif
