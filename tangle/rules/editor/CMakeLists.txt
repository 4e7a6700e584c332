# The level editor's tools and history, and share links.
add_library(tangle_editor STATIC
  course.cpp deflate.cpp details.cpp draft.cpp edits.cpp enclosures.cpp fills.cpp findings.cpp
  following.cpp outline.cpp paint.cpp parts.cpp path_data.cpp rings.cpp selection.cpp share_link.cpp
  start.cpp strokes.cpp tangling.cpp ties.cpp tracing.cpp verdict.cpp)
bight_configure(tangle_editor)
bight_compile_by_folder(tangle_editor)
bight_use_headers(tangle_editor boost beast/zlib.hpp)
target_link_libraries(tangle_editor PUBLIC tangle_rules PRIVATE tangle_classic)

bight_test(tangle_editor_test
  SOURCES draft_test.cpp edits_test.cpp findings_test.cpp paint_test.cpp share_link_test.cpp
    strokes_test.cpp tangling_test.cpp
  LIBRARIES tangle_editor)
