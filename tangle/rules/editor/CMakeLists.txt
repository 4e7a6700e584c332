# The level editor's tools and history, and share links.
add_library(tangle_editor STATIC
  deflate.cpp details.cpp draft.cpp edits.cpp fills.cpp mischief.cpp parts.cpp rings.cpp
  share_link.cpp strokes.cpp tracing.cpp)
bight_configure(tangle_editor)
bight_compile_by_folder(tangle_editor)
bight_use_headers(tangle_editor boost beast/zlib.hpp)
target_link_libraries(tangle_editor PUBLIC tangle_rules PRIVATE tangle_classic)

bight_test(tangle_editor_test
  SOURCES draft_test.cpp edits_test.cpp share_link_test.cpp strokes_test.cpp
  LIBRARIES tangle_editor)
