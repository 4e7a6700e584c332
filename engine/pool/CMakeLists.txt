# The pool is a target of its own, so that the engine itself depends on nothing.
if(EMSCRIPTEN)
  return()
endif()

# Eigen is headers only, so the build machine's copy also serves a cross-compiler.
find_path(BIGHT_EIGEN_INCLUDE unsupported/Eigen/CXX11/ThreadPool
  PATHS /usr/include PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH)
if(NOT BIGHT_EIGEN_INCLUDE)
  message(STATUS "Bight: no Eigen headers (libeigen3-dev), so Bight::pool is not built")
  return()
endif()
find_package(Threads REQUIRED)

add_library(bight_pool STATIC thread_pool.cpp)
add_library(Bight::pool ALIAS bight_pool)
bight_configure(bight_pool)
set_target_properties(bight_pool PROPERTIES EXPORT_NAME pool)
target_include_directories(bight_pool PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_include_directories(bight_pool SYSTEM PRIVATE ${BIGHT_EIGEN_INCLUDE})
target_compile_definitions(bight_pool PRIVATE EIGEN_MPL2_ONLY EIGEN_DONT_VECTORIZE)
target_link_libraries(bight_pool PUBLIC bight PRIVATE Threads::Threads)

bight_test(pool_test SOURCES thread_pool_test.cpp LIBRARIES bight_pool)
