#include "system/contacts.h"

#include "base/bounds.h"

namespace bight {

int Contacts::add(Key key) {
    if (size_ % lane_count == 0) {
        if (size_ + lane_count > count_of(own)) {
            rows.reserve(size_ + size_ / 4 + 2 * lane_count, size_);
            own.resize(rows.capacity());
            other.resize(rows.capacity());
            feature.resize(rows.capacity());
        }
        for (int lane = 0; lane < lane_count; ++lane) {
            open_lane(size_ + lane);
        }
    }
    own[size_] = key.own;
    other[size_] = key.other;
    feature[size_] = key.feature;
    rows.vectors(ContactRow::slip).set(size_, {});
    return size_++;
}

void Contacts::remove(int index) {
    assert(index >= 0 && index < size_);
    const int last = --size_;
    own[index] = own[last];
    other[index] = other[last];
    feature[index] = feature[last];
    for (int row = 0; row < ContactRow::normal; ++row) {
        rows[row][index] = rows[row][last];
    }
    open_lane(last);
}

void Contacts::truncate(int size) {
    for (int index = size; index < std::min(size_, round_up(size)); ++index) {
        open_lane(index);
    }
    size_ = size;
}

void Contacts::undo_step() {
    for (int index = size_ - 1; index >= 0; --index) {
        rows[ContactRow::reach][index] = rows[ContactRow::step_reach][index];
        if (rows[ContactRow::reach][index] == far_away) {
            remove(index);
        }
    }
}

void Contacts::open_lane(int index) {
    own[index] = 0;
    other[index] = 0;
    feature[index] = 0;
    for (int row = 0; row < ContactRow::count; ++row) {
        rows[row][index] = 0;
    }
    rows[ContactRow::reach][index] = -1;
    rows[ContactRow::step_reach][index] = far_away;
    rows[ContactRow::thickness][index] = 1;
    rows[ContactRow::mass][index] = 1;
}

Touch ContactSets::touch(const Layout& layout, Touch::Kind kind, int index) const {
    const Contacts& contacts = of(kind);
    const Contacts::Key key = contacts.key(index);
    const Member& own = layout.member_at(key.own);
    Touch touch{kind,
                own.cable,
                key.own - own.first,
                static_cast<Slot>(key.other),
                key.feature,
                contacts.rows[ContactRow::start_force][index],
                contacts.rows[ContactRow::reach][index],
                contacts.rows.vector(ContactRow::slip, index)};
    if (kind != Touch::Kind::solid) {
        const Member& other = layout.member_at(key.other);
        touch.other = other.cable;
        touch.other_index = key.other - other.first;
    }
    return touch;
}

void ContactSets::add(const Layout& layout, const Touch& touch) {
    Contacts::Key key{layout.member_for(touch.cable).first + touch.index,
                      static_cast<int>(touch.other), touch.other_index};
    Vec3 slip = touch.slip;
    if (touch.kind != Touch::Kind::solid) {
        key = {key.own, layout.member_for(touch.other).first + touch.other_index};
        if (key.own > key.other) {
            std::swap(key.own, key.other);
            slip = -slip;
        }
    }

    Contacts& contacts = of(touch.kind);
    const int index = contacts.add(key);
    contacts.rows[ContactRow::force][index] = touch.force;
    contacts.rows[ContactRow::start_force][index] = touch.force;
    contacts.rows[ContactRow::reach][index] = touch.reach;
    contacts.rows.vectors(ContactRow::slip).set(index, slip);
}

void ContactSets::describe(const Layout& layout, const Scenery& scenery, Touch::Kind kind,
                           int index) {
    Contacts& contacts = of(kind);
    const Contacts::Key key = contacts.key(index);
    const Material& material = layout.member_at(key.own).material;
    const double* masses = layout.properties[PropertyRow::mass];

    double thickness = material.radius;
    double mass = masses[key.own];
    double friction = 0;
    double own_friction = material.friction;
    if (kind == Touch::Kind::solid) {
        const Collider& collider = scenery.colliders[key.other];
        friction = collider.friction;
        own_friction = collider.rough ? friction : own_friction;
        if (collider.geometry->feature(key.feature).is_rod()) {
            mass = std::min(mass, masses[key.own + 1]);
        }
    } else {
        const Material& other = layout.member_at(key.other).material;
        thickness += other.radius;
        friction = other.friction;
        mass = std::min({mass, masses[key.own + 1], masses[key.other], masses[key.other + 1]});
    }

    contacts.rows[ContactRow::thickness][index] = thickness;
    contacts.rows[ContactRow::mass][index] = mass;
    contacts.rows[ContactRow::friction][index] =
        kind == Touch::Kind::crossing ? 1 : std::sqrt(own_friction * friction);
}

void ContactSets::note_closed(const Layout& layout, Touch::Kind kind, int index) {
    constexpr std::ptrdiff_t remembered = 48;
    const Touch added = touch(layout, kind, index);
    const auto same = [&](const Touch& known) {
        return known.cable == added.cable && known.other == added.other && known.kind == kind;
    };
    if (std::none_of(closed.rbegin(), closed.rbegin() + std::min(std::ssize(closed), remembered),
                     same)) {
        closed.push_back(added);
    }
}

} // namespace bight
