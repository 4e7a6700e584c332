# Users' text, JSON and files. Include as "formats/field.h".
add_library(bight_formats STATIC
  field.cpp files.cpp input_error.cpp json.cpp spelling.cpp text.cpp)
bight_configure(bight_formats)
target_include_directories(bight_formats PUBLIC ${PROJECT_SOURCE_DIR})
bight_use_headers(bight_formats nlohmann json.hpp PUBLIC)
bight_use_headers(bight_formats utf8cpp utf8.h)

if(EMSCRIPTEN)
  return()
endif()

# Scene files, and what comes of playing them.
add_library(bight_playback STATIC
  scene/player.cpp scene/read_collider.cpp scene/read_fields.cpp scene/read_scene.cpp
  scene/scene.cpp scene/set_up.cpp scene/snapshot.cpp scene/strand.cpp scene/trace.cpp scene/values.cpp
  picture/camera.cpp picture/faces.cpp picture/picture.cpp)
bight_configure(bight_playback)
set_target_properties(bight_playback PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(bight_playback PUBLIC bight bight_formats)

bight_test(formats_test
  SOURCES files_test.cpp json_test.cpp text_test.cpp scene/scene_test.cpp
  LIBRARIES bight_playback)
