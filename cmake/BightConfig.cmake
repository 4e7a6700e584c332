# Gives Bight::bight (the engine), Bight::c (its C interface) and Bight::pool (threads for it).
include(CMakeFindDependencyMacro)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/BightTargets.cmake)
