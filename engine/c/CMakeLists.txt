# The C interface, as a shared library that other languages can load.
if(EMSCRIPTEN)
  return()
endif()

add_library(bight_c SHARED calls.cpp convert.cpp defaults.cpp fields.cpp sliders.cpp released/exports.c)
add_library(Bight::c ALIAS bight_c)
bight_configure(bight_c)
set_target_properties(bight_c PROPERTIES
  EXPORT_NAME c DEFINE_SYMBOL BIGHT_C_EXPORTS CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON
  VISIBILITY_INLINES_HIDDEN ON INTERFACE_COMPILE_FEATURES c_std_99
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(bight_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(bight_c PRIVATE BIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(bight_c PRIVATE bight)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(bight_c PRIVATE LINKER:--exclude-libs,ALL)
endif()

bight_test(c_test SOURCES c_test.cpp LIBRARIES bight_c bight)
bight_test(c_released_test SOURCES released/released_test.cpp LIBRARIES bight_c)
