add_library(bight_trials STATIC EXCLUDE_FROM_ALL
  busy_world.cpp crowd_trials.cpp dice.cpp friction_trials.cpp geometry.cpp passing_trials.cpp recording.cpp
  scene.cpp topology.cpp trials.cpp weight_trials.cpp)
bight_configure(bight_trials)
set_target_properties(bight_trials PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
target_include_directories(bight_trials PUBLIC ..)
target_link_libraries(bight_trials PUBLIC bight)

add_library(bight_heap STATIC EXCLUDE_FROM_ALL heap.cpp)
bight_configure(bight_heap)
target_include_directories(bight_heap PUBLIC ..)
