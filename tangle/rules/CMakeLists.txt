# The parts of the daily and Zen pictures are compiled in, in the order of their names.
foreach(kind motifs settings companions)
  file(GLOB files generator/${kind}/*.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file ${files})
    file(READ ${file} text)
    string(APPEND ${kind}_texts "R\"json(${text})json\",\n")
  endforeach()
endforeach()
configure_file(generator/artwork.cpp.in artwork.cpp @ONLY)

# Tangle's levels, board, bots and generator. Include as "rules/board/board.h".
add_library(tangle_rules STATIC
  board/board.cpp
  board/coils.cpp
  board/hitches.cpp
  board/locks.cpp
  board/performance.cpp
  board/pose.cpp
  board/rig.cpp
  board/shake.cpp
  board/windings.cpp
  bots/attempt.cpp
  bots/hint.cpp
  bots/homing.cpp
  bots/ideas.cpp
  bots/idiot.cpp
  bots/naive.cpp
  bots/record.cpp
  bots/review.cpp
  bots/sloppy.cpp
  bots/solver.cpp
  bots/uncoiling.cpp
  crossings/boxes.cpp
  crossings/crossings.cpp
  crossings/markers.cpp
  crossings/touches.cpp
  game/game.cpp
  game/history.cpp
  game/playhead.cpp
  game/recording.cpp
  game/save.cpp
  generator/coiling.cpp
  generator/daily.cpp
  generator/generator.cpp
  generator/rosette.cpp
  generator/scenes.cpp
  generator/scramble.cpp
  generator/snag.cpp
  geometry/catenary.cpp
  geometry/loops.cpp
  geometry/polyline.cpp
  geometry/routes.cpp
  level/drawing.cpp
  level/read_level.cpp
  level/validate.cpp
  level/write_level.cpp
  sketch/layouts.cpp
  sketch/sketch.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/artwork.cpp)
bight_configure(tangle_rules)
bight_compile_by_folder(tangle_rules)
target_include_directories(tangle_rules PUBLIC ${PROJECT_SOURCE_DIR}/tangle)
target_link_libraries(tangle_rules PUBLIC bight bight_formats)

foreach(part classic editor)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()

bight_test(tangle_rules_test
  SOURCES board/board_test.cpp board/coils_test.cpp board/feel_test.cpp board/hitches_test.cpp
    board/windings_test.cpp bots/bots_test.cpp crossings/crossings_test.cpp
    game/game_test.cpp game/playhead_test.cpp generator/generator_test.cpp
    geometry/geometry_test.cpp level/level_test.cpp
  LIBRARIES tangle_rules)

add_executable(tangle_sweep_or_grid EXCLUDE_FROM_ALL crossings/sweep_or_grid.cpp)
bight_configure(tangle_sweep_or_grid)
target_link_libraries(tangle_sweep_or_grid PRIVATE tangle_rules)
