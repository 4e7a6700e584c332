#include "terms/slider_train.h"

#include <numeric>

#include "model/tuning.h"

namespace bight {

namespace {

/// The share by which friction may differ from what a solution took it to be.
constexpr double friction_tolerance = 0.02;

/// In radii: how far a point may be out because a solution had the wrong resistance. Without this,
/// a slider that bears next to nothing could stop and start in every iteration.
constexpr double slide_tolerance = 1e-4;

/// N: a difference of tensions that is only rounding.
constexpr double least_force = 1e-6;

/// Two sliders that touch are so many times as stiff as the cable between them.
constexpr double firmness_of_touch = 1e4;

/// tanh(μθ / 2), which makes the ratio of the tensions exp(μθ). It is Padé's approximation, after
/// three halvings of the argument.
double capstan_share(double friction, double angle) {
    const double x = std::min(friction * angle / 2, 4.0) / 8;
    double share = x * (15 + x * x) / (15 + 6 * x * x);
    for (int doubling = 0; doubling < 3; ++doubling) {
        share = 2 * share / (1 + square(share));
    }
    return share;
}

Vec3 start_direction(const Motion& motion, int segment) {
    const Vec3 span = motion.segment(Motion::start, segment).span();
    return span / (length(span) + coincident);
}

void slide_to(Motion& motion, SliderRun& run, double slid) {
    for (const int side : {0, 1}) {
        run.for_segments(side, [&](int segment, double share) {
            double& rest = motion[Motion::rest][segment];
            rest += share * (side == 0 ? slid - run.slid : run.slid - slid);
            motion[Motion::inverse_rest][segment] = 1 / rest;
        });
    }
    run.slid = slid;
}

/// Guesses that the point after a slider keeps its share of the way to the next.
void centre_middle(Motion& motion, const SliderRun& run) {
    const VecRows now = motion.vectors(Motion::now);
    const int middle = run.points[3];
    const Vec3 way = start_direction(motion, middle);
    now.add(middle,
            dot(mix(now[middle - 1], now[middle + 1], run.share[1]) - now[middle], way) * way);
}

/// Whether a solution takes a slider past the next, where the cable between them would fit again.
bool overtakes(const Motion& motion, const SliderRun& run, VecView change) {
    const int from = run.points[2];
    const int to = from + 2;
    const Vec3 was = motion.vector(Motion::start, to) - motion.vector(Motion::start, from);
    const Vec3 now = motion.vector(Motion::now, to) + change[to] -
                     motion.vector(Motion::now, from) - change[from];
    return dot(was, now) < -square(motion[Motion::rest][from] + motion[Motion::rest][from + 1]) / 2;
}

void add_per_move(SliderRun& run, int point, Vec3 gradient) {
    for (auto& [known, sum] : std::span(run.per_move).first(run.moved_points)) {
        if (known == point) {
            sum += gradient;
            return;
        }
    }
    run.per_move[run.moved_points++] = {point, gradient};
}

/// Adds a weight times the outer product of two sliders' gradients, and its mirror.
void couple_runs(const SliderRun& one, const SliderRun& two, double weight, LinearSystem& system) {
    const bool same = &one == &two;
    for (int row = 0; row < one.moved_points; ++row) {
        for (int column = 0; column < (same ? row + 1 : two.moved_points); ++column) {
            system.couple(one.per_move[row].first, two.per_move[column].first,
                          (same && row == column ? weight / 2 : weight) *
                              outer(one.per_move[row].second, two.per_move[column].second));
        }
    }
}

/// N by which a stiff cable presses harder on a slider than a chain with its tensions would.
double pressure_of_bending(Motion& motion, const SliderRun& run) {
    const Vec3 in = motion.vector(Motion::tangent, run.points[0]);
    const Vec3 out = motion.vector(Motion::tangent, run.points[2]);
    const Vec3 way = (in + out) / (length(in + out) + coincident);
    const auto pressure = [&](Vec3 force) { return length(force - dot(force, way) * way); };
    const VecView shears = motion.shears();
    const Vec3 shear = run.points[1] == run.points[2]
                           ? shears[run.points[1]]
                           : shears[run.points[1]] + shears[run.points[2]];
    const auto [before, after] = run.tension;
    return pressure(after * out - before * in + shear) -
           pressure(std::max(after, 0.0) * out - std::max(before, 0.0) * in);
}

} // namespace

double SliderRun::resistance(int side) const {
    const auto sign = [&](double step) { return slid == step ? side : slid > step ? 1 : -1; };
    return sign(0) * friction + sign(driven) * drive.motor_force;
}

double SliderRun::next_step(int direction) const {
    double nearest = limit(direction);
    for (const auto& [step, height] : {std::pair(0.0, friction), {driven, drive.motor_force}}) {
        const bool ahead = step == slid ? way != direction : direction * (step - slid) > 0;
        if (height > 0 && ahead && direction * (nearest - step) > 0) {
            nearest = step;
        }
    }
    return nearest;
}

double SliderTrain::room_ahead(int index) const {
    return runs_[index].spare[1] - runs_[index].slid + runs_[index + 1].slid;
}

/// N/m of the touch between the slider with an index and the next, or 0.
double SliderTrain::firmness_ahead(int index) const {
    return index >= 0 && runs_[index].pushing ? firmness_of_touch * runs_[index].stiffness[1] : 0;
}

/// N that drive a slider towards the cable's last end, before its resistance.
double SliderTrain::surplus(int index) const {
    const auto push = [&](int at) {
        return at >= 0 && runs_[at].pushing ? -firmness_ahead(at) * room_ahead(at) : 0;
    };
    return runs_[index].tension[0] - runs_[index].tension[1] + push(index - 1) - push(index);
}

double SliderTrain::harmless_slide() const {
    return slide_tolerance * layout_.properties[PropertyRow::radius][runs_[0].points[1]];
}

double SliderTrain::harmless_force(const Motion& motion, const SliderRun& run) const {
    const double* masses = layout_.properties[PropertyRow::mass];
    return harmless_slide() * motion.substep.inertia *
           std::accumulate(masses + run.points[1], masses + run.points[2] + 1, 0.0);
}

/// Lends each leg what it has yet to take up, and notes what it can spare besides.
void SliderTrain::take_up_misfit(Motion& motion, SliderRun& run) const {
    for (const int side : {0, 1}) {
        const int segment = side == 0 ? run.points[0] : run.points[2];
        const double shortest = shortest_segment * layout_.properties[PropertyRow::radius][segment];
        double& rest = motion[Motion::rest][segment];
        if (motion.substep.from == 0) {
            const double strain = motion[Motion::start_tension][segment] /
                                  layout_.properties[PropertyRow::tensile][segment];
            run.misfits[side] = Misfit(layout_, motion, segment, strain, run.speed);
        }
        const double lent = run.misfits[side].lent(motion.substep);
        run.spare[side] = rest + std::min(lent, 0.0) - shortest;
        run.share[side] = 1;
        rest += lent;
    }
}

void SliderTrain::find_spare_cable(const Motion& motion) {
    const double* rest = motion[Motion::rest];
    for (int index = 0; index + 1 < count_; ++index) {
        SliderRun& run = runs_[index];
        SliderRun& next = runs_[index + 1];
        run.share[1] = rest[run.points[2]] / (rest[run.points[2]] + rest[next.points[0]]);
        next.share[0] = 1 - run.share[1];

        // Two that have sunk into each other are eased apart.
        run.spare[1] = std::max(run.spare[1] + next.spare[0], -harmless_slide());
    }
    runs_.front().spare[0] = std::max(runs_.front().spare[0], 0.0);
    runs_.back().spare[1] = std::max(runs_.back().spare[1], 0.0);
}

/// Sets `slides_` so that each segment gains `growth(segment)`, as far as the two ends of the row
/// agree.
template <class Growth> void SliderTrain::find_even_slides(const Growth& growth) {
    double total = 0;
    const auto add = [&](int segment, double /*share*/) { total += growth(segment); };
    slides_.clear();
    for (const SliderRun& run : runs_) {
        run.for_segments(0, add);
        slides_.push_back(total);
    }
    runs_.back().for_segments(1, add);
    for (double& slide : slides_) {
        slide -= total / 2;
    }
}

/// Cuts `slides_` short where a slider would run into another.
void SliderTrain::keep_apart() {
    for (int index = count_ - 2; index >= 0; --index) {
        const double most = slides_[index + 1] + runs_[index].spare[1];
        slides_[index] = std::max(std::min(slides_[index], most), runs_[index].limit(-1));
    }
    for (int index = 1; index < count_; ++index) {
        slides_[index] = std::max(slides_[index], slides_[index - 1] - runs_[index - 1].spare[1]);
    }
}

void SliderTrain::begin(Motion& motion) {
    for (SliderRun& run : runs_) {
        take_up_misfit(motion, run);
    }
    find_spare_cable(motion);
    find_even_slides([&](int segment) {
        const Vec3 grown = motion.segment(Motion::now, segment).span() -
                           motion.segment(Motion::start, segment).span();
        return dot(grown, start_direction(motion, segment));
    });

    for (int index = 0; index < count_; ++index) {
        SliderRun& run = runs_[index];
        const int before = run.points[0];
        const int after = run.points[2];
        const double tensions = std::max(motion[Motion::start_tension][before], 0.0) +
                                std::max(motion[Motion::start_tension][after], 0.0);
        run.driven =
            std::clamp(run.drive.motor_speed * motion.substep.seconds, run.limit(-1), run.limit(1));
        run.stretch = 1 + tensions / 2 / layout_.properties[PropertyRow::tensile][before];
        run.capstan =
            capstan_share(run.drive.friction, angle_between(start_direction(motion, before),
                                                            start_direction(motion, after)));
        run.friction = run.friction_under(tensions);

        const bool driven = run.start_state == Slider::State::driven && run.drive.motor_force > 0;
        const double coasted = slides_[index] / run.stretch;
        run.slid = run.start_state == Slider::State::running
                       ? std::clamp(coasted, run.limit(-1), run.limit(1))
                       : (driven ? run.driven : 0);
        slides_[index] = run.slid;
    }

    keep_apart();
    for (int index = 0; index < count_; ++index) {
        take_guess(motion, runs_[index], slides_[index]);
    }
    for (int index = 0; index < count_; ++index) {
        SliderRun& run = runs_[index];
        run.pushing = run.shared[1] && room_ahead(index) < harmless_slide();
        if (run.shared[1]) {
            centre_middle(motion, run);
        }
    }
}

/// Starts a slider with a slide. If that is less than it wanted, its points are held back too.
void SliderTrain::take_guess(Motion& motion, SliderRun& run, double slid) const {
    const double refused = std::exchange(run.slid, 0) - slid;
    for (int point = run.points[1]; refused != 0 && point <= run.points[2]; ++point) {
        const Vec3 way = start_direction(motion, run.points[refused > 0 ? 2 : 0]);
        motion.vectors(Motion::now).add(point, -refused * way);
    }

    const bool still = std::abs(slid) < harmless_slide();
    const bool held = slid == run.limit(-1) || slid == run.limit(1) ||
                      (run.start_state != Slider::State::running && (still || slid == run.driven));
    run.way = held ? 0 : (slid < 0 ? -1 : 1);
    slide_to(motion, run, held && still && slid != run.driven ? 0 : slid);
}

void SliderTrain::linearise(const Motion& motion, SliderRun& run) const {
    const double viscosity = motion.substep.stretch_viscosity;
    run.tension = {};
    run.stiffness = {};
    run.moved_points = 0;
    for (const int side : {0, 1}) {
        run.for_segments(side, [&](int segment, double share) {
            const double rest = motion[Motion::rest][segment];
            const double stiffness =
                (1 + viscosity) * layout_.properties[PropertyRow::tensile][segment] / rest;
            run.tension[side] += share * (stiffness * (motion[Motion::stretched][segment] - rest) -
                                          viscosity * motion[Motion::start_tension][segment]);
            run.stiffness[side] += square(share) * stiffness;
            const Vec3 gradient =
                (side == 0 ? share : -share) * stiffness * motion.vector(Motion::tangent, segment);
            add_per_move(run, segment, -gradient);
            add_per_move(run, segment + 1, gradient);
        });
    }
}

/// The stiffness of the slides. A slider that is held has a row to itself.
void SliderTrain::factorise(double stretch) {
    matrix_.clear(count_, false);
    for (int index = 0; index < count_; ++index) {
        const SliderRun& run = runs_[index];
        const double before = stretch * run.stiffness[0] + firmness_ahead(index - 1);
        const double after = stretch * run.stiffness[1] + firmness_ahead(index);
        matrix_.diagonal[index] = before + after;
        if (index > 0 && run.way != 0 && runs_[index - 1].way != 0) {
            matrix_.before[index] = -before;
        }
    }
    matrix_.factorise();
}

/// Sets `slides_` to how much farther each slider must go to be in balance.
void SliderTrain::solve_for_slides() {
    slides_.resize(count_);
    for (int index = 0; index < count_; ++index) {
        const SliderRun& run = runs_[index];
        slides_[index] = run.way != 0 ? surplus(index) - run.resistance(run.way) : 0;
    }
    matrix_.solve(slides_);
}

void SliderTrain::assemble(const Motion& motion, LinearSystem& system) {
    for (SliderRun& run : runs_) {
        linearise(motion, run);
    }
    factorise(1);
    solve_for_slides();
    for (int index = 0; index < count_; ++index) {
        const SliderRun& run = runs_[index];
        for (const auto& [point, gradient] : std::span(run.per_move).first(run.moved_points)) {
            system.forces().add(point, slides_[index] * gradient);
        }
    }

    for (int column = 0; column < count_; ++column) {
        slides_.assign(count_, 0);
        slides_[column] = 1;
        matrix_.solve(slides_);
        for (int row = column; row < count_ && runs_[row].way != 0; ++row) {
            couple_runs(runs_[row], runs_[column], -slides_[row], system);
        }
    }
}

/// Goes towards the balance until a slider is held or meets the next. Returns the m that are left.
double SliderTrain::slide_to_next_step(Motion& motion) {
    const double stretch = runs_[0].stretch;
    factorise(stretch);
    solve_for_slides();
    if (!std::isfinite(std::accumulate(slides_.begin(), slides_.end(), 0.0))) {
        return 0;
    }

    struct Obstacle {
        double share = 1; ///< Of the way.
        double wanted = 0;
        int index = -1;
        bool is_neighbour = false;
    } first;
    const auto consider = [&](double wanted, double room, int index, bool is_neighbour) {
        if (first.share * wanted > std::max(room, 0.0)) {
            first = {std::max(room, 0.0) / wanted, wanted, index, is_neighbour};
        }
    };
    for (int index = 0; index < count_; ++index) {
        const SliderRun& run = runs_[index];
        const int direction = slides_[index] > 0 ? 1 : -1;
        consider(std::abs(slides_[index]), std::abs(run.next_step(direction) - run.slid), index,
                 false);
        if (index + 1 < count_ && !run.pushing) {
            consider(slides_[index] - slides_[index + 1], room_ahead(index), index, true);
        }
    }

    for (int index = 0; index < count_; ++index) {
        SliderRun& run = runs_[index];
        const double before = index > 0 ? slides_[index - 1] : 0;
        const double after = index + 1 < count_ ? slides_[index + 1] : 0;
        run.tension[0] -= first.share * stretch * run.stiffness[0] * (slides_[index] - before);
        run.tension[1] += first.share * stretch * run.stiffness[1] * (slides_[index] - after);

        const bool stops = index == first.index && !first.is_neighbour;
        slide_to(motion, run,
                 stops ? run.next_step(slides_[index] > 0 ? 1 : -1)
                       : run.slid + first.share * slides_[index]);
        run.way = stops ? 0 : run.way;
        run.pushing |= index == first.index && first.is_neighbour;
    }
    return (1 - first.share) * first.wanted;
}

/// Returns the error of having run against the old friction.
double SliderTrain::revise_friction(Motion& motion, SliderRun& run) const {
    const bool stiff = layout_.member_at(run.points[1]).material.bend_stiffness > 0;
    run.pressed = stiff ? pressure_of_bending(motion, run) : 0;
    const double assumed =
        std::exchange(run.friction, run.friction_under(std::max(run.tension[0], 0.0) +
                                                       std::max(run.tension[1], 0.0)));
    const double tolerated = friction_tolerance * run.friction + harmless_force(motion, run);
    return run.way != 0 ? std::abs(run.friction - assumed) / tolerated : 0;
}

/// Sets the sliders running that the solution held against too great a force in a direction. What
/// one cannot bear goes on to the next that it touches. Returns the error.
double SliderTrain::release(const Motion& motion, int direction) {
    double error = 0;
    double passed_on = 0;
    for (int step = 0; step < count_; ++step) {
        const int index = direction > 0 ? step : count_ - 1 - step;
        SliderRun& run = runs_[index];
        const double excess =
            std::exchange(passed_on, 0) + direction * (surplus(index) - run.resistance(direction));
        if (!run.was_held || run.way != 0 || !(excess > least_force) ||
            direction * (run.limit(direction) - run.slid) < coincident) {
            continue;
        }
        run.way = direction;
        error = std::max(error, excess / harmless_force(motion, run));
        const int gap = direction > 0 ? index : index - 1;
        if (step + 1 < count_ && room_ahead(gap) < harmless_slide()) {
            passed_on = excess;
        }
    }
    return error;
}

double SliderTrain::update(VecView change, Motion& motion) {
    for (SliderRun& run : runs_) {
        run.was_held = run.way == 0;
        for (const int side : {0, 1}) {
            run.for_segments(side, [&](int segment, double share) {
                run.tension[side] += share * (1 + motion.substep.stretch_viscosity) *
                                     layout_.properties[PropertyRow::tensile][segment] /
                                     motion[Motion::rest][segment] *
                                     dot(motion.vector(Motion::tangent, segment),
                                         change[segment + 1] - change[segment]);
            });
        }
    }

    // Each round but the last holds a slider or closes a gap.
    double error = 0;
    for (double left = 1; left > 0;) {
        left = slide_to_next_step(motion);
        error = std::max(error, left / harmless_slide());
    }

    for (int index = 0; index < count_; ++index) {
        SliderRun& run = runs_[index];
        if (run.way != 0 || run.was_held) {
            error = std::max(error, revise_friction(motion, run));
        }
        if (run.shared[1] && overtakes(motion, run, change)) {
            error = far_away;
        }
        if (run.pushing && room_ahead(index) > 0) {
            const double pull = firmness_ahead(index) * room_ahead(index);
            const bool moving = run.way != 0 || runs_[index + 1].way != 0;
            error = std::max(error, moving ? pull / harmless_force(motion, run) : 0);
            run.pushing = false;
        }
    }
    return std::max({error, release(motion, 1), release(motion, -1)});
}

void SliderTrain::follow_recovery(Motion& motion) {
    const double* rest = motion[Motion::rest];
    const auto size = [&](int segment) {
        return length(motion.segment(Motion::now, segment).span()) + coincident;
    };
    const auto for_each_leg = [&](const auto& visit) {
        for (const SliderRun& run : runs_) {
            visit(run.points[0]);
            visit(run.points[2]);
        }
    };
    double sizes = 0;
    double rests = 0;
    for_each_leg([&](int leg) {
        sizes += size(leg);
        rests += rest[leg];
    });

    find_even_slides([&](int segment) { return size(segment) * rests / sizes - rest[segment]; });
    for (int index = 0; index < count_; ++index) {
        const double slid = runs_[index].slid;
        slides_[index] =
            std::clamp(slid + slides_[index], std::min(slid, 0.0), std::max(slid, 0.0));
    }
    keep_apart();
    for (int index = 0; index < count_; ++index) {
        slide_to(motion, runs_[index], slides_[index]);
    }
    for_each_leg([&](int leg) {
        motion[Motion::start_tension][leg] = motion[Motion::tension][leg] =
            layout_.properties[PropertyRow::tensile][leg] *
            std::max(size(leg) / rest[leg] - 1, 0.0);
    });
}

} // namespace bight
