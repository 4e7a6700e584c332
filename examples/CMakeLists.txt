# The manual's examples, built and run as tests.
if(NOT BIGHT_TESTS)
  return()
endif()

set(guide ${PROJECT_SOURCE_DIR}/docs/engine.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${guide})
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/code-blocks.sh cpp ${guide}
  OUTPUT_VARIABLE code COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT guide.inc CONTENT "@code@" @ONLY)

bight_test(guide_test SOURCES guide_test.cpp LIBRARIES bight bight_pool)
target_include_directories(guide_test PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(hang_c hang.c)
set_target_properties(hang_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_compile_options(hang_c PRIVATE -Wall -Wextra -pedantic-errors)
target_link_libraries(hang_c PRIVATE Bight::c)
add_test(NAME hang_c COMMAND hang_c)
set_tests_properties(hang_c PROPERTIES PASS_REGULAR_EXPRESSION "^tension 99 N")
