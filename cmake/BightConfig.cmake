# Gives Bight::bight (the engine), Bight::c (its C interface) and, if it was built, Bight::pool.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/BightTargets.cmake)
