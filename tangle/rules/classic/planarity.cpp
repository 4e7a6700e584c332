// Boost.Graph's planarity test (Boyer and Myrvold) and straight-line drawing (Chrobak and Payne).
// Its headers are slow to compile, so they stay in this file.
#include "rules/classic/planarity.h"

#include <algorithm>
#include <iterator>

// GCC cannot see that the drawing sets `next_to_rightmost` before it reads it.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_NO_CXX98_FUNCTION_BASE
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/chrobak_payne_drawing.hpp>
#include <boost/graph/make_biconnected_planar.hpp>
#include <boost/graph/make_connected.hpp>
#include <boost/graph/make_maximal_planar.hpp>
#include <boost/graph/planar_canonical_ordering.hpp>

#include "rules/classic/graph.h"
#include "rules/error.h"

namespace tangle::classic {
namespace {

using Network =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_index_t, int>>;
using Vertex = Network::vertex_descriptor;
using Embedding = std::vector<std::vector<Network::edge_descriptor>>;

Network graph_of(int points, std::span<const Line> lines) {
    Network graph(points);
    for (const Line line : lines) {
        boost::add_edge(line.a, line.b, graph);
    }
    return graph;
}

/// The order of the edges round each vertex in a plane drawing; empty if there is no such drawing.
Embedding embed(Network& graph) {
    int index = 0;
    for (const auto edge : boost::make_iterator_range(boost::edges(graph))) {
        boost::put(boost::edge_index, graph, edge, index++);
    }

    Embedding embedding(boost::num_vertices(graph));
    const bool planar = boost::boyer_myrvold_planarity_test(
        boost::boyer_myrvold_params::graph = graph,
        boost::boyer_myrvold_params::embedding = embedding.data());
    return planar ? embedding : Embedding{};
}

} // namespace

bool is_planar(int points, std::span<const Line> lines) {
    Network graph = graph_of(points, lines);
    return !embed(graph).empty();
}

Layout untangled_layout(int points, std::span<const Line> lines) {
    Network graph = graph_of(points, lines);
    boost::make_connected(graph);
    Embedding embedding = embed(graph);
    if (embedding.empty()) {
        throw Error("the graph is not planar");
    }

    // The drawing needs every face to be a triangle.
    boost::make_biconnected_planar(graph, embedding.data());
    embedding = embed(graph);
    boost::make_maximal_planar(graph, embedding.data());
    embedding = embed(graph);

    std::vector<Vertex> order;
    boost::planar_canonical_ordering(graph, embedding.data(), std::back_inserter(order));

    struct Cell {
        std::size_t x = 0;
        std::size_t y = 0;
    };
    std::vector<Cell> cells(points);
    const auto fans = boost::make_iterator_property_map(embedding.begin(),
                                                        boost::get(boost::vertex_index, graph));
    boost::chrobak_payne_straight_line_drawing(graph, fans, order.begin(), order.end(),
                                               cells.data());

    // The cells span 2n - 4 by n - 2. Scaling by whole numbers keeps the drawing exact.
    const int half = points - 2;
    const int step = start_radius / half;
    Layout layout;
    for (const Cell cell : cells) {
        layout.push_back({(static_cast<int>(cell.x) - half) * step,
                          (half - 2 * static_cast<int>(cell.y)) * step});
    }
    return layout;
}

std::vector<int> obstruction(int points, std::span<const Line> lines) {
    if (is_planar(points, lines)) {
        return {};
    }

    // By Kuratowski's theorem, what is left once no line can be spared is K5 or K3,3, perhaps with
    // further points along its lines. Any 3n - 5 lines are enough to start from.
    std::vector<Line> core(lines.begin(), lines.end());
    core.resize(std::min<std::size_t>(core.size(), 3 * points - 5));
    for (std::size_t i = core.size(); i-- > 0;) {
        std::swap(core[i], core.back());
        if (!is_planar(points, {core.data(), core.size() - 1})) {
            core.pop_back();
        }
    }

    const std::vector<int> degree = degrees(points, core);
    std::vector<int> corners;
    for (int point = 0; point < points; ++point) {
        if (degree[point] > 2) {
            corners.push_back(point);
        }
    }
    return corners;
}

} // namespace tangle::classic
