if(NOT BIGHT_TESTS AND NOT BIGHT_FUZZ)
  return()
endif()

add_library(bight_readers STATIC mutation.cpp readers.cpp)
bight_configure(bight_readers)
target_link_libraries(bight_readers PUBLIC bight_playback tangle_classic tangle_editor)

bight_test(readers_test SOURCES readers_test.cpp LIBRARIES bight_readers)

if(BIGHT_FUZZ)
  add_executable(bight_fuzzer fuzzer.cpp)
  bight_configure(bight_fuzzer)
  target_link_libraries(bight_fuzzer PRIVATE bight_readers)
  target_link_options(bight_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
