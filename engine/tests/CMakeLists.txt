# Links a WebAssembly program as one file for Node.js. Debian's Emscripten keeps its JavaScript
# parser where only Debian's own Node.js looks.
function(bight_link_for_node target)
  target_link_options(${target} PRIVATE -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME)
  set_target_properties(${target} PROPERTIES CXX_LINKER_LAUNCHER
    "${CMAKE_COMMAND};-E;env;--modify;NODE_PATH=path_list_append:/usr/share/nodejs")
endfunction()

# The scenes and measures also serve the torture and the benchmark, so they are always defined.
add_subdirectory(trials)
add_subdirectory(determinism)

if(NOT BIGHT_TESTS)
  return()
endif()

add_library(bight_rigging STATIC host.cpp rigging.cpp sweeps.cpp)
bight_configure(bight_rigging)
set_target_properties(bight_rigging PROPERTIES UNITY_BUILD ON)
target_compile_options(bight_rigging PRIVATE -O1)
target_link_libraries(bight_rigging PUBLIC bight_trials bight_diagnostics GTest::gtest)

bight_test(engine_physics_test LIBRARIES bight_checked bight_rigging SOURCES
  curves_test.cpp material_test.cpp net_test.cpp physics_test.cpp step_test.cpp
  trials/measures_test.cpp)
bight_test(engine_attachment_test LIBRARIES bight_checked bight_rigging SOURCES
  attachment_test.cpp eyelet_test.cpp impact_test.cpp planar_test.cpp ramp_test.cpp
  reel_test.cpp running_test.cpp)
bight_test(engine_body_test LIBRARIES bight_checked bight_rigging SOURCES
  blocked_tether_test.cpp body_test.cpp buried_anchor_test.cpp cargo_test.cpp)
bight_test(engine_field_test LIBRARIES bight_checked bight_rigging SOURCES
  changing_material_test.cpp field_test.cpp nearby_test.cpp ring_slider_test.cpp slider_test.cpp
  train_test.cpp)
bight_test(engine_rod_test LIBRARIES bight_checked bight_rigging SOURCES
  frame_test.cpp rail_test.cpp rest_shape_test.cpp stiff_rod_test.cpp twist_test.cpp)
bight_test(engine_contact_test LIBRARIES bight_checked bight_rigging SOURCES
  crowd_test.cpp cylinder_test.cpp query_test.cpp sleep_test.cpp solid_test.cpp surface_test.cpp
  terrain_test.cpp trapped_test.cpp)
bight_test(engine_sweep_test LIBRARIES bight_checked bight_rigging SOURCES
  bundle_test.cpp edge_test.cpp energy_test.cpp passivity_test.cpp scale_test.cpp)
bight_test(engine_world_test LIBRARIES bight_checked bight_rigging bight_heap bight_pool SOURCES
  budget_test.cpp editing_test.cpp memory_test.cpp refusal_test.cpp sleepers_test.cpp
  snapshot_test.cpp thinning_test.cpp)
bight_test(engine_flock_test LIBRARIES bight_checked bight_rigging bight_pool SOURCES
  flock_test.cpp turns_test.cpp)
bight_test(engine_ordering_test LIBRARIES bight_checked bight_trials SOURCES
  gust_test.cpp ordering_test.cpp trend_test.cpp)
target_include_directories(engine_ordering_test PRIVATE ../src)

add_executable(engine_soak_test EXCLUDE_FROM_ALL soak_test.cpp)
bight_configure(engine_soak_test)
target_link_libraries(engine_soak_test PRIVATE bight_rigging bight_heap GTest::gtest_main)
