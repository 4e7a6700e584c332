# Tangle's levels, board, bots and generator. Include as "rules/board/board.h".
add_library(tangle_rules STATIC
  board/board.cpp
  board/locks.cpp
  board/performance.cpp
  board/pose.cpp
  board/rig.cpp
  crossings/boxes.cpp
  crossings/crossings.cpp
  crossings/markers.cpp
  game/game.cpp
  game/history.cpp
  game/playhead.cpp
  game/recording.cpp
  game/save.cpp
  geometry/catenary.cpp
  geometry/polyline.cpp
  level/drawing.cpp
  level/read_level.cpp
  level/validate.cpp
  level/write_level.cpp)
bight_configure(tangle_rules)
target_include_directories(tangle_rules PUBLIC ${PROJECT_SOURCE_DIR}/tangle)
target_link_libraries(tangle_rules PUBLIC bight bight_formats)

foreach(part classic editor)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
