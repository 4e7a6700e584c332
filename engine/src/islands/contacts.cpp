#include "islands/contacts.h"

#include "base/bounds.h"

namespace bight {

int Contacts::add(Key key) {
    if (size_ % lane_count == 0) {
        if (size_ + lane_count > count_of(own)) {
            rows.reserve(size_ + size_ / 4 + 4 * lane_count, size_);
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

void Contacts::open_lane(int index) {
    own[index] = 0;
    other[index] = 0;
    feature[index] = 0;
    for (int row = 0; row < ContactRow::count; ++row) {
        rows[row][index] = 0;
    }
    rows[ContactRow::reach][index] = -1;
    rows[ContactRow::thickness][index] = 1;
    rows[ContactRow::mass][index] = 1;
}

} // namespace bight
