#include "solver.h"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "bight/curves.h"
#include "definitions.h"

namespace bight::addon {
namespace {

template <class Use> void with_any(Int handle, const Use& use) {
    with_handle<CableId, PinId, GripId, WeightId, TetherId, BodyId, ColliderId, JointId, RegionId,
                SliderId>(handle, use);
}

template <class Use> void with_fixture(Int handle, const Use& use) {
    with_handle<PinId, GripId, WeightId, TetherId, SliderId>(handle, use);
}

CableId cable_id(Int handle) { return unpack<CableId>(handle); }

/// The fields that events, snags and hits share.
godot::Dictionary contact(CableId cable, double along, Vec3 position, CableId other = {},
                          ColliderId collider = {}) {
    godot::Dictionary fields;
    fields.set("cable", pack(cable));
    fields.set("along", along);
    fields.set("position", to_godot(position));
    fields.set("other", other ? pack(other) : pack(collider));
    return fields;
}

double inverse(double value) { return value > 0 ? 1 / value : unlimited; }

} // namespace

template <class Attempt> auto Solver::unless_refused(const Attempt& attempt) {
    try {
        return attempt();
    } catch (const Error& error) {
        refusal_ = error.what();
        return decltype(attempt()){};
    }
}

godot::String Solver::refusal() const { return godot::String(refusal_.c_str()); }

void Solver::start(bool sleep, double max_substep, Int work_budget, Int threads) {
    world_ = World(
        {.sleep = sleep, .max_substep = max_substep, .work_budget = static_cast<int>(work_budget)});
    forget_nodes();

    world_.set_executor(nullptr);
    pool_ = threads == 1 ? nullptr : std::make_unique<ThreadPool>(static_cast<int>(threads));
    world_.set_executor(pool_.get());
}

void Solver::forget_nodes() {
    followers_ = {};
    solids_ = Solids(host_);
    covers_ = {};
    scenery_ = Scenery(host_);
    tubes_ = {};
}

void Solver::set_flat(double pixels_per_metre) { host_ = Host(pixels_per_metre); }

void Solver::set_budget(double milliseconds) { world_.set_budget(milliseconds); }

void Solver::set_gravity(Vector3 gravity) { world_.set_gravity(to_vec(gravity)); }

void Solver::set_wind(const Dictionary& def) { world_.set_wind(read_wind(def)); }

godot::Array Solver::changed_bodies() const { return solids_.changed(); }

godot::Array Solver::sense(double jump) { return followers_.sense(jump); }

godot::Dictionary Solver::cover(double seconds, double jump) {
    return covers_.update(world_, seconds, jump);
}

godot::Array Solver::step(double seconds, double jump) {
    scenery_.lead(world_, covers_, jump);
    solids_.lead(world_, jump);
    followers_.lead(world_);

    using Clock = std::chrono::steady_clock;
    const auto began = Clock::now();
    report_ = world_.step(seconds);
    step_microseconds_ = std::chrono::duration<double, std::micro>(Clock::now() - began).count();

    solids_.pull(world_, seconds);

    Array events;
    for (const Event& event : world_.events()) {
        auto fields =
            contact(event.cable, event.along, event.position, event.other, event.collider);
        fields.set("kind", static_cast<Int>(event.kind));
        events.append(godot::Variant(fields));
    }
    return events;
}

void Solver::capture() {
    tubes_.capture(world_, followers_.ties(world_));
    followers_.carry(world_, tubes_);
}

void Solver::carry_weight(Int weight) { followers_.carry(world_, current_tubes(), weight); }

godot::Array Solver::draw(double blend) { return current_tubes().draw(blend); }

godot::Dictionary Solver::stats() const {
    Dictionary fields;
    fields.set("lagged", report_.lagged);
    fields.set("awake_points", Int{report_.awake_points});
    fields.set("contacts", Int{report_.contacts});
    fields.set("substeps", Int{report_.substeps});
    fields.set("work_ms", report_.work_ms);
    fields.set("solver_usec", step_microseconds_);
    return fields;
}

Int Solver::add_cable(const Dictionary& def) {
    return unless_refused([&] { return pack(world_.add_cable(read_cable(def))); });
}

Int Solver::add_body(Int node, const Dictionary& def) {
    const Vec3 ease = to_vec(def.get<Vector3>("inverse_inertia"));
    const BodyDef body{.state = solids_.state(node, to_pose(def.get<Transform3D>("mass_frame"))),
                       .mass = def.get<double>("mass"),
                       .inertia = {inverse(ease.x), inverse(ease.y), inverse(ease.z)},
                       .gravity_scale = def.get<double>("gravity_scale")};
    return unless_refused([&] { return pack(world_.add_body(body)); });
}

Int Solver::add_collider(const Dictionary& def) {
    return unless_refused([&] {
        ColliderDef collider = read_collider(def);
        collider.shape = read_shape(def);
        collider.body = unpack<BodyId>(def.get<Int>("body"));
        return pack(world_.add_collider(collider));
    });
}

Int Solver::add_region(const Dictionary& def) {
    return unless_refused([&] { return pack(world_.add_region(read_region(def))); });
}

bool Solver::set_material(Int cable, const Dictionary& def) {
    return unless_refused([&] {
        world_.set_material(cable_id(cable), read_material(def));
        return true;
    });
}

Int Solver::add_scenery(const Dictionary& def) {
    return unless_refused([&] { return scenery_.add(world_, def); });
}

void Solver::move_scenery(Int piece, const Transform3D& pose) {
    scenery_.move(piece, to_pose(pose));
}

void Solver::remove_scenery(Int piece) { scenery_.remove(world_, piece); }

Int Solver::scenery_owner(Int collider) const { return scenery_.owner_of(collider); }

godot::Array Solver::scenery_colliders() const { return scenery_.colliders(); }

bool Solver::restore(const godot::PackedBytes& snapshot) {
    return unless_refused([&] {
        world_.restore(snapshot.items());
        world_.set_executor(pool_.get());
        forget_nodes();
        return true;
    });
}

Int Solver::save_frame() {
    ++last_frame_;
    if (!spare_frames_.empty()) {
        Frames::node_type spare = spare_frames_.extract(spare_frames_.begin());
        spare.key() = last_frame_;
        frames_.insert(std::move(spare));
    }
    Frame& frame = frames_[last_frame_];
    frame.world = world_;
    frame.followers = followers_;
    frame.solids = solids_;
    frame.covers = covers_;
    frame.scenery = scenery_;
    tubes_.save(frame.marks);
    return last_frame_;
}

void Solver::restore_frame(Int frame) {
    const Frame& saved = frames_.at(frame);
    world_ = saved.world;
    followers_ = saved.followers;
    solids_ = saved.solids;
    covers_ = saved.covers;
    scenery_ = saved.scenery;
    tubes_.rewind(saved.marks);
}

void Solver::drop_frame(Int frame) {
    constexpr std::size_t most_spare = 16;
    Frames::node_type dropped = frames_.extract(frame);
    if (spare_frames_.size() < most_spare) {
        spare_frames_.insert(std::move(dropped));
    }
}

Tubes& Solver::current_tubes() {
    if (tubes_.is_behind()) {
        tubes_.catch_up(world_, followers_.ties(world_));
    }
    return tubes_;
}

double Solver::clamped(Int cable, double along) const {
    return std::clamp(along, 0.0, length(cable));
}

Int Solver::add_slider(Int cable, double along, const Dictionary& def) {
    return unless_refused([&] {
        return pack(world_.add_slider({.cable = cable_id(cable),
                                       .along = clamped(cable, along),
                                       .radius = def.get<double>("radius"),
                                       .drive = read_drive(def),
                                       .runs_out = def.get<bool>("runs_out"),
                                       .side = to_vec(def.get<Vector3>("side"))}));
    });
}

void Solver::set_drive(Int slider, const Dictionary& def) {
    world_.set_drive(unpack<SliderId>(slider), read_drive(def));
}

Int Solver::add_pin(Int cable, double along) {
    if (is<SliderId>(cable)) {
        return pack(world_.add_pin({.slider = unpack<SliderId>(cable)}));
    }
    return pack(world_.add_pin({cable_id(cable), clamped(cable, along)}));
}

Int Solver::add_grip(Int cable, double along, double max_force) {
    return pack(world_.add_grip({cable_id(cable), clamped(cable, along), max_force}));
}

Int Solver::add_weight(Int cable, double along, double mass) {
    return pack(world_.add_weight({cable_id(cable), clamped(cable, along), mass}));
}

Int Solver::add_tether(Int cable, double along, Int body, Vector3 offset) {
    if (is<SliderId>(cable)) {
        return pack(world_.add_tether({.body = unpack<BodyId>(body),
                                       .offset = to_vec(offset),
                                       .slider = unpack<SliderId>(cable)}));
    }
    return pack(world_.add_tether(
        {cable_id(cable), clamped(cable, along), unpack<BodyId>(body), to_vec(offset)}));
}

Int Solver::add_joint(Int cable, double along, Int other, double other_along) {
    return unless_refused([&] {
        return pack(world_.add_joint({cable_id(cable), clamped(cable, along), cable_id(other),
                                      clamped(other, other_along)}));
    });
}

Int Solver::add_clamp(Int cable, double along, Int body, Vector3 offset) {
    const CableId id = cable_id(cable);
    const double at = clamped(cable, along);
    if (body == 0) {
        return pack(world_.add_pin({.cable = id, .along = at, .clamped = true}));
    }
    return pack(world_.add_tether({.cable = id,
                                   .along = at,
                                   .body = unpack<BodyId>(body),
                                   .offset = to_vec(offset),
                                   .clamped = true}));
}

void Solver::remove(Int handle) {
    if (contains(handle)) {
        with_any(handle, [&](auto id) { world_.remove(id); });
        with_handle<CableId>(handle, [&](CableId cable) {
            tubes_.hide(cable);
            covers_.forget(cable);
        });
        followers_.forget(handle);
    }
}

bool Solver::contains(Int handle) const {
    bool found = false;
    with_any(handle, [&](auto id) { found = world_.contains(id); });
    return found;
}

void Solver::follow(Int handle, Int node, double span) { followers_.follow(handle, node, span); }

void Solver::follow_wheel(Int handle, Int slider) {
    followers_.set_wheel(handle, unpack<SliderId>(slider));
}

void Solver::follow_turns(Int pin) { followers_.follow_turns(pin); }

void Solver::unfollow(Int handle) { followers_.forget(handle); }

void Solver::follow_solid(Int node, godot::Rid rigid) { solids_.follow(node, rigid); }

void Solver::follow_collider(Int node, Int collider, const Transform3D& local) {
    solids_.add_collider(node, unpack<ColliderId>(collider), to_pose(local));
}

void Solver::follow_body(Int node, Int body, const Transform3D& local) {
    solids_.set_body(node, unpack<BodyId>(body), to_pose(local));
}

void Solver::teleport_solid(Int node) { solids_.teleport(world_, node); }

void Solver::unfollow_solid(Int node) { solids_.forget(node); }

void Solver::show(Int cable, double radius, double first_mark, bool shows_tension) {
    tubes_.show(world_, cable_id(cable), {radius, first_mark, shows_tension});
    covers_.watch(cable_id(cable), radius);
}

void Solver::group(Int cable, Int batch, double spacing) {
    tubes_.group(cable_id(cable), batch, spacing);
}

void Solver::move_region(Int region, const Transform3D& pose) {
    world_.move(unpack<RegionId>(region), to_pose(pose));
}

void Solver::push(Int cable, double along, Vector3 force, Vector3 impulse) {
    world_.apply_force(cable_id(cable), clamped(cable, along), to_vec(force));
    world_.apply_impulse(cable_id(cable), clamped(cable, along), to_vec(impulse));
}

void Solver::blast(Vector3 centre, double radius, double impulse, Int mask) {
    world_.blast({to_vec(centre), radius, impulse, static_cast<std::uint32_t>(mask)});
}

void Solver::place_body(Int body, const Transform3D& pose, Vector3 velocity, bool teleports) {
    const BodyState state{to_pose(pose), to_vec(velocity)};
    if (teleports) {
        world_.teleport(unpack<BodyId>(body), state);
    } else {
        world_.update(unpack<BodyId>(body), state);
    }
}

void Solver::set_thrust(Int body, Vector3 acceleration) {
    world_.set_thrust(unpack<BodyId>(body), to_vec(acceleration));
}

godot::Vector3 Solver::impulse_on(Int body) const {
    return to_godot(world_.impulse(unpack<BodyId>(body)).linear);
}

godot::Array Solver::freeze(Int cable) {
    const auto rest_lengths = world_.rest_lengths(cable_id(cable));
    std::vector<double> places(rest_lengths.size() + 1);
    std::partial_sum(rest_lengths.begin(), rest_lengths.end(), places.begin() + 1);
    places.resize(world_.points(cable_id(cable)).size());
    Array pins;
    for (const double along : places) {
        pins.append(godot::Variant(add_pin(cable, along)));
    }
    return pins;
}

void Solver::let_sleep(Int cable) { world_.let_sleep(cable_id(cable)); }

void Solver::set_max_force(Int grip, double max_force) {
    world_.set_max_force(unpack<GripId>(grip), max_force);
}

void Solver::reel(Int cable, bool at_start, double metres) {
    world_.reel(cable_id(cable), at_start ? End::first : End::last, metres);
    if (at_start) {
        tubes_.of(cable_id(cable)).pay_out_at_start(metres);
    }
}

Int Solver::cut(Int cable, double along) {
    return unless_refused([&] { return pack(world_.cut(cable_id(cable), along)); });
}

void Solver::teleport(Int cable, const Transform3D& motion) {
    world_.teleport(cable_id(cable), to_pose(motion));
}

godot::PackedVectors Solver::points(Int cable) const {
    return to_godot(world_.points(cable_id(cable)));
}

godot::PackedVectors Solver::centre_line(Int cable) const {
    return to_godot(world_.centre_line(cable_id(cable)));
}

double Solver::length(Int cable) const { return world_.length(cable_id(cable)); }

double Solver::twist(Int cable) const { return world_.twist(cable_id(cable)); }

bool Solver::closed(Int cable) const { return world_.closed(cable_id(cable)); }

bool Solver::asleep(Int cable) const { return world_.asleep(cable_id(cable)); }

godot::Vector3 Solver::position(Int cable, double along) const {
    return to_godot(world_.position(cable_id(cable), clamped(cable, along)));
}

godot::Vector3 Solver::velocity(Int cable, double along) const {
    return to_godot(world_.velocity(cable_id(cable), clamped(cable, along)));
}

double Solver::tension(Int cable, double along) const {
    return world_.tension(cable_id(cable), clamped(cable, along));
}

double Solver::closest_along(Int cable, Vector3 point) const {
    return world_.nearest(cable_id(cable), to_vec(point)).along;
}

godot::Array Solver::snags(Int cable) const {
    Array snags;
    for (const Snag& snag : world_.snags(cable_id(cable))) {
        auto fields =
            contact(cable_id(cable), snag.along, snag.position, snag.other, snag.collider);
        fields.set("force", snag.force);
        snags.append(godot::Variant(fields));
    }
    return snags;
}

godot::Vector3 Solver::drawn_position(Int cable, double along, double blend) {
    return to_godot(current_tubes().of(cable_id(cable)).position(along, blend));
}

godot::PackedVectors Solver::drawn_points(Int cable, double blend) {
    constexpr int pieces = 3;
    std::vector<Vec3> line = current_tubes().of(cable_id(cable)).positions(blend);
    line.resize(line.size() - (closed(cable) ? 1 : 0));
    std::vector<Vec3> curve;
    smooth(line, pieces, closed(cable), curve);
    return to_godot(curve);
}

double Solver::first_mark(Int cable) { return tubes_.of(cable_id(cable)).first_mark(); }

Int Solver::cable_of(Int fixture) const {
    Int cable = 0;
    with_fixture(fixture, [&](auto id) { cable = pack(world_.cable(id)); });
    return cable;
}

double Solver::along_of(Int fixture) const {
    double along = 0;
    with_fixture(fixture, [&](auto id) { along = world_.along(id); });
    return along;
}

godot::Vector3 Solver::force_on(Int fixture) const {
    Vec3 force{};
    with_handle<PinId, GripId, TetherId, JointId>(fixture,
                                                  [&](auto id) { force = world_.force(id); });
    return to_godot(force);
}

godot::Dictionary Solver::pick(Vector3 origin, Vector3 direction, double padding,
                               double max_distance, Int mask) const {
    const auto hit = world_.pick({to_vec(origin), to_vec(direction), max_distance, padding,
                                  static_cast<std::uint32_t>(mask)});
    if (!hit) {
        return {};
    }
    auto fields = contact(hit->cable, hit->along, hit->position);
    fields.set("distance", hit->distance);
    return fields;
}

godot::PackedBytes Solver::snapshot() const { return godot::PackedBytes(world_.snapshot()); }

Int Solver::state_hash() const { return static_cast<Int>(world_.hash()); }

} // namespace bight::addon
