# The addon's native library. It needs no Godot to build, and lands in the addon's bin folder.
add_library(bight_godot MODULE
  binder/abi.cpp binder/values.cpp
  convex.cpp covers.cpp definitions.cpp entry.cpp faces.cpp followers.cpp heights.cpp host.cpp
  lines.cpp scenery.cpp solids.cpp solver.cpp tube.cpp tubes.cpp)
bight_configure(bight_godot)
target_include_directories(bight_godot PRIVATE .)
target_link_libraries(bight_godot PRIVATE bight bight_pool)

# The names that bight.gdextension lists.
string(TOLOWER "${CMAKE_SYSTEM_NAME}.${CMAKE_SYSTEM_PROCESSOR}" platform)
string(REPLACE "amd64" "x86_64" platform "${platform}")
string(REPLACE "aarch64" "arm64" platform "${platform}")

set(BIGHT_GODOT_BIN "${PROJECT_SOURCE_DIR}/godot/addons/bight/bin"
  CACHE PATH "Where the Godot addon's library is put")
set_target_properties(bight_godot PROPERTIES
  PREFIX lib
  OUTPUT_NAME bight.${platform}
  LIBRARY_OUTPUT_DIRECTORY "$<1:${BIGHT_GODOT_BIN}>"
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)

# A game ships this one file, so it carries its own C++ runtime.
if(MINGW)
  target_link_options(bight_godot PRIVATE -static $<$<CONFIG:Release>:-s>)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(bight_godot PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL LINKER:--gc-sections)
endif()

bight_test(tube_test SOURCES tube_test.cpp tube.cpp LIBRARIES bight)
