add_executable(bight_measure EXCLUDE_FROM_ALL measure.cpp)
bight_configure(bight_measure)
target_include_directories(bight_measure PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bight_measure PRIVATE bight_trials bight_diagnostics)

if(EMSCRIPTEN)
  bight_link_for_node(bight_measure)
  return()
endif()

target_sources(bight_measure PRIVATE outside.cpp peers/sphere_chain.cpp peers/spheres.cpp)
target_link_libraries(bight_measure PRIVATE bight_pool)
bight_use_headers(bight_measure nlohmann json.hpp)
set_source_files_properties(outside.cpp PROPERTIES COMPILE_OPTIONS -O0)

# The baseline gets all that the compiler can give it, though Bight itself may not fuse multiplies.
set_source_files_properties(peers/sphere_chain.cpp peers/spheres.cpp PROPERTIES
  COMPILE_OPTIONS "-march=native;-ffp-contract=fast")

find_package(Bullet QUIET)
if(BULLET_FOUND)
  target_sources(bight_measure PRIVATE peers/bullet.cpp)
  target_include_directories(bight_measure SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(bight_measure PRIVATE ${BULLET_LIBRARIES})
  target_compile_definitions(bight_measure PRIVATE BIGHT_BENCH_BULLET)
endif()

add_executable(bight_growth EXCLUDE_FROM_ALL growth.cpp)
bight_configure(bight_growth)
target_link_libraries(bight_growth PRIVATE bight)

add_executable(bight_twisted_rod EXCLUDE_FROM_ALL twisted_rod.cpp peers/mujoco_cable.cpp)
bight_configure(bight_twisted_rod)
target_include_directories(bight_twisted_rod PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bight_twisted_rod PRIVATE bight)

# Debian's MuJoCo is too old to have flexes. bench/run gets conda-forge's.
set(mujoco_prefix ${PROJECT_SOURCE_DIR}/build/mujoco)
find_library(BIGHT_MUJOCO mujoco PATHS ${mujoco_prefix}/lib NO_DEFAULT_PATH NO_CACHE)
target_sources(bight_measure PRIVATE peers/mujoco.cpp peers/mujoco_model.cpp)
if(BIGHT_MUJOCO)
  target_include_directories(bight_measure SYSTEM PRIVATE ${mujoco_prefix}/include)
  target_link_libraries(bight_measure PRIVATE ${BIGHT_MUJOCO})
  # It needs the newer C++ library that lies beside it, which the loader finds and the linker does not.
  target_link_options(bight_measure PRIVATE LINKER:--allow-shlib-undefined)
  target_compile_definitions(bight_measure PRIVATE BIGHT_BENCH_MUJOCO)

  target_include_directories(bight_twisted_rod SYSTEM PRIVATE ${mujoco_prefix}/include)
  target_link_libraries(bight_twisted_rod PRIVATE ${BIGHT_MUJOCO})
  target_link_options(bight_twisted_rod PRIVATE LINKER:--allow-shlib-undefined)
  target_compile_definitions(bight_twisted_rod PRIVATE
    BIGHT_MUJOCO_CABLE="${mujoco_prefix}/bin/mujoco_plugin/libelasticity.so")
endif()
