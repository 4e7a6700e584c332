# Classic, the game with straight lines, and the readers of other programs' graphs.
add_library(tangle_classic STATIC
  advice.cpp dashes.cpp edge_list.cpp edge_table.cpp faces.cpp game.cpp game_id.cpp game_json.cpp
  generator.cpp geometry.cpp gist.cpp graph.cpp graphviz.cpp import.cpp kind.cpp planarity.cpp
  rope_picture.cpp rows.cpp sending.cpp separator.cpp untangle_save.cpp with_ropes.cpp words.cpp)
bight_configure(tangle_classic)
bight_compile_by_folder(tangle_classic)
bight_use_headers(tangle_classic boost graph/adjacency_list.hpp)
bight_use_headers(tangle_classic utf8cpp utf8.h)
target_link_libraries(tangle_classic PUBLIC tangle_rules bight_formats)

bight_test(tangle_classic_test
  SOURCES advice_test.cpp edge_list_test.cpp game_test.cpp generator_test.cpp geometry_test.cpp
    import_test.cpp ropes_test.cpp
  LIBRARIES tangle_classic)
