# Users' text, JSON and files. Include as "formats/field.h".
add_library(bight_formats STATIC field.cpp files.cpp json.cpp json_text.cpp spelling.cpp text.cpp)
bight_configure(bight_formats)
target_include_directories(bight_formats PUBLIC ${PROJECT_SOURCE_DIR})
bight_use_headers(bight_formats nlohmann json.hpp)
