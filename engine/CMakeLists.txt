set(foundations
  base/box_tree base/checks base/rotation curves model/body model/cable solids/geometry solids/hull
  solids/shapes)
set(islands islands/contacts islands/gatherer islands/layout islands/membership islands/partition)
set(solver
  solver/advance solver/body_forces solver/buckling solver/cable_contacts solver/eyelets solver/folds
  solver/guard
  solver/impacts solver/newton solver/separators solver/solid_contacts solver/solid_watch
  solver/springs solver/zones)
set(stepping
  editing/cut editing/overlaps editing/pinches editing/reel editing/remesh editing/removal
  stepping/commit stepping/solids stepping/stepper stepping/touches)
set(interface
  snapshot/revival world/attachments world/cables world/handles world/pick world/queries world/snags
  world/snapshot world/solids world/soundness world/world)

add_library(bight STATIC src/kernels/avx2.cpp src/kernels/baseline.cpp)
add_library(Bight::bight ALIAS bight)
bight_configure(bight)
target_include_directories(bight
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  PRIVATE src diagnostics)
target_compile_options(bight PRIVATE -Wno-psabi -fno-semantic-interposition)
target_compile_definitions(bight PRIVATE $<$<BOOL:${BIGHT_SCALAR}>:BIGHT_SCALAR>)

# Each group compiles as one unit, which is quicker, and lets its small functions be inlined.
set_target_properties(bight PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group foundations islands solver stepping interface)
  list(TRANSFORM ${group} REPLACE "(.+)" "src/\\1.cpp" OUTPUT_VARIABLE sources)
  target_sources(bight PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endforeach()

add_library(bight_diagnostics INTERFACE)
target_include_directories(bight_diagnostics INTERFACE diagnostics)
target_link_libraries(bight_diagnostics INTERFACE bight)

add_subdirectory(pool)
add_subdirectory(tests)
