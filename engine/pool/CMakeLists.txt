# The pool is a target of its own, so that the engine itself depends on nothing.
if(EMSCRIPTEN)
  return()
endif()

find_package(Threads REQUIRED)

add_library(bight_pool STATIC thread_pool.cpp)
add_library(Bight::pool ALIAS bight_pool)
bight_configure(bight_pool)
set_target_properties(bight_pool PROPERTIES EXPORT_NAME pool)
target_include_directories(bight_pool PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(bight_pool PUBLIC bight PRIVATE Threads::Threads)

bight_test(pool_test SOURCES thread_pool_test.cpp LIBRARIES bight_pool)
