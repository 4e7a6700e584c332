set(foundations
  base/box_tree base/checks base/rotation base/six curves
  model/body model/cable model/mobility model/reaction model/region model/rest_shape
  model/soundness
  solids/cylinder solids/feature solids/geometry solids/height_surface solids/hull
  solids/mesh_surface solids/shapes)
set(system
  system/bundles system/contacts system/guard system/layout system/ordering system/partition
  system/separators)
set(solver
  search/pair_search search/solid_search search/solid_watch search/surface_watch
  solver/accuracy solver/crushing solver/disturbance solver/flock_step solver/impacts solver/lag
  solver/newton solver/ration solver/recovery solver/reserve solver/solver solver/strides)
set(terms
  terms/rods terms/shaped_legs terms/shaped_link terms/shaped_rod terms/slider_train terms/writhe)
set(islands
  islands/gatherer islands/lay_out islands/membership islands/references
  islands/sleepers islands/touches islands/transfer)
set(stepping
  editing/bends editing/hollows editing/resolution editing/thinning
  editing/cut editing/overlaps editing/pinches editing/reel editing/remesh editing/removal
  editing/clearance editing/material_frames editing/shapes editing/sliders editing/terrain
  editing/seam editing/trains editing/twist stepping/budget
  stepping/commit stepping/fields stepping/flocks stepping/ramps
  stepping/solids stepping/stepper stepping/touch_events stepping/turns)
set(interface
  snapshot/revival snapshot/version_1 world/cables world/diagnostics world/fields world/fixtures
  world/handles world/nearby world/pick world/queries world/snags world/snapshot world/solids
  world/world)

if(MINGW)
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move BIGHT_UNALIGNED)
  if(BIGHT_UNALIGNED)
    set_source_files_properties(src/kernels/avx2.cpp PROPERTIES
      COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move COMPILE_DEFINITIONS BIGHT_UNALIGNED)
  endif()
endif()

function(bight_add_engine target type)
  add_library(${target} ${type} src/kernels/avx2.cpp src/kernels/baseline.cpp)
  bight_configure(${target})
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE src diagnostics)
  target_compile_options(${target} PRIVATE -Wno-psabi -fno-semantic-interposition)
  target_compile_definitions(${target} PRIVATE $<$<BOOL:${BIGHT_SCALAR}>:BIGHT_SCALAR>)

  # Each group compiles as one unit, which is quicker, and lets its small functions be inlined.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(group foundations system terms solver islands stepping interface)
    list(TRANSFORM ${group} REPLACE "(.+)" "src/\\1.cpp" OUTPUT_VARIABLE sources)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

bight_add_engine(bight STATIC)
add_library(Bight::bight ALIAS bight)

# The engine with its assertions on. A program that links these objects takes nothing from `bight`.
if(BIGHT_TESTS)
  bight_add_engine(bight_checked OBJECT)
  target_compile_options(bight_checked PRIVATE -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  set_target_properties(bight_checked PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()

add_library(bight_diagnostics INTERFACE)
target_include_directories(bight_diagnostics INTERFACE diagnostics)
target_link_libraries(bight_diagnostics INTERFACE bight)

add_subdirectory(pool)
add_subdirectory(tests)
