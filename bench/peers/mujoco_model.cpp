#include "bench/peers/mujoco_model.h"

#include <algorithm>
#include <sstream>

#include "bench/peers/spheres.h"

namespace bight::bench::mujoco {
namespace {

constexpr double link_impedance = 0.9999;
constexpr double contact_impedance = 0.99;
constexpr const char* slides =
    "<joint type='slide' axis='1 0 0'/><joint type='slide' axis='0 1 0'/>"
    "<joint type='slide' axis='0 0 1'/>";

std::ostream& operator<<(std::ostream& out, Vec3 v) {
    return out << v.x << ' ' << v.y << ' ' << v.z;
}

/// As stiff as MuJoCo allows: a time constant of two steps.
std::string stiffness(double impedance) {
    std::ostringstream out;
    out << " solref='" << 2 * substep_seconds << " 1' solimp='" << impedance << ' ' << impedance
        << " 0.001' ";
    return out.str();
}

/// MuJoCo uses the friction of the higher priority, so a solid is given the mean with the cables'.
void write_solid(std::ostream& out, const Solid& solid, double cable_friction) {
    out << "<geom priority='1' friction='" << std::sqrt(solid.friction * cable_friction) << "'"
        << stiffness(contact_impedance);
    if (solid.kind == Solid::Kind::plane) {
        out << "type='plane' size='0 0 1' pos='" << solid.a << "' zaxis='" << solid.b;
    } else if (solid.kind == Solid::Kind::box) {
        out << "type='box' pos='" << solid.a << "' size='" << solid.b;
    } else if (solid.a == solid.b) {
        out << "type='sphere' pos='" << solid.a << "' size='" << solid.radius;
    } else {
        out << "type='capsule' size='" << solid.radius << "' fromto='" << solid.a << ' ' << solid.b;
    }
    out << "'/>";
}

void write_particle(std::ostream& out, const std::string& name, double mass, bool free) {
    out << "<inertial pos='0 0 0' mass='" << mass << "' diaginertia='1e-6 1e-6 1e-6'/>"
        << (free ? slides : "") << "<site name='" << name << "'/></body>";
}

void write_points(std::ostream& out, const trials::Scene& scene, int index) {
    const CableDef& cable = scene.cables[index];
    std::vector<double> mass(cable.points.size());
    for (int segment = 0; segment < segment_count(cable); ++segment) {
        const double half = cable.mass_per_metre * length(edge(cable, segment)) / 2;
        mass[segment] += half;
        mass[(segment + 1) % mass.size()] += half;
    }
    for (int point = 0; point < std::ssize(mass); ++point) {
        const trials::Place place{index, point};
        const bool free =
            std::find(scene.pins.begin(), scene.pins.end(), place) == scene.pins.end();
        out << "<body name='" << name_of(place) << "' pos='" << cable.points[point] << "'>";
        write_particle(out, name_of(place), mass[point] + load_on(scene, place), free);
    }
}

void write_flex(std::ostream& out, const CableDef& cable, int index) {
    out << "<flex name='cable" << index << "' dim='1' radius='" << cable.radius << "' body='";
    for (int point = 0; point < std::ssize(cable.points); ++point) {
        out << name_of({index, point}) << ' ';
    }
    out << "' element='";
    for (int segment = 0; segment < segment_count(cable); ++segment) {
        out << segment << ' ' << (segment + 1) % cable.points.size() << ' ';
    }
    out << "'><contact internal='false' selfcollide='auto' friction='" << cable.friction << "'"
        << stiffness(contact_impedance) << "/></flex>";
}

} // namespace

std::string name_of(trials::Place place) {
    return "point" + std::to_string(place.cable) + '_' + std::to_string(place.point);
}

std::string hand_name(std::size_t hand) { return "hand" + std::to_string(hand); }

std::string model_of(const trials::Scene& scene) {
    const int cables = static_cast<int>(scene.cables.size());
    std::ostringstream out;
    out.precision(12);
    out << "<mujoco><size memory='1G'/><option timestep='" << substep_seconds << "' gravity='"
        << scene.gravity
        << "' jacobian='sparse' solver='Newton' iterations='100' cone='elliptic'>"
           "<flag autoreset='disable' eulerdamp='disable' island='enable'/></option>";

    out << "<worldbody>";
    for (const ColliderDef& collider : scene.colliders) {
        write_solid(out, make_solid(collider), scene.cables.front().friction);
    }
    for (int cable = 0; cable < cables; ++cable) {
        write_points(out, scene, cable);
    }
    for (std::size_t hand = 0; hand < scene.hands.size(); ++hand) {
        out << "<body name='" << hand_name(hand) << "' gravcomp='1'>";
        write_particle(out, hand_name(hand), hand_mass, true);
    }

    out << "</worldbody><deformable>";
    for (int cable = 0; cable < cables; ++cable) {
        write_flex(out, scene.cables[cable], cable);
    }

    out << "</deformable><equality>";
    for (int cable = 0; cable < cables; ++cable) {
        out << "<flex flex='cable" << cable << "'" << stiffness(link_impedance) << "/>";
    }
    for (std::size_t hand = 0; hand < scene.hands.size(); ++hand) {
        out << "<connect name='" << hand_name(hand) << "' active='false' site1='" << hand_name(hand)
            << "' site2='" << name_of(scene.hands[hand].place) << "'" << stiffness(link_impedance)
            << "/>";
    }
    out << "</equality></mujoco>";
    return out.str();
}

} // namespace bight::bench::mujoco
