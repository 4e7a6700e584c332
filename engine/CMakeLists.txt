add_library(bight INTERFACE)
add_library(Bight::bight ALIAS bight)
target_include_directories(bight INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)

add_library(bight_diagnostics INTERFACE)
target_include_directories(bight_diagnostics INTERFACE diagnostics)
target_link_libraries(bight_diagnostics INTERFACE bight)

add_subdirectory(pool)
