# `bight level`. Its time goes in the rules, so it is only lightly optimised.
add_library(bight_level_commands STATIC
  check.cpp idiot.cpp import.cpp level.cpp new.cpp record.cpp scramble.cpp sheet.cpp
  start.cpp svg.cpp)
bight_configure(bight_level_commands)
target_compile_options(bight_level_commands PRIVATE -Og)
target_link_libraries(bight_level_commands PRIVATE bight_command_line tangle_rules tangle_classic tangle_editor)

if(BIGHT_TESTS)
  find_program(BIGHT_PYTHON python3 HINTS /usr/bin REQUIRED)
  add_test(NAME level_import_test
    COMMAND ${BIGHT_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/import_test.py $<TARGET_FILE:bight_cli>)
  add_test(NAME level_test
    COMMAND ${BIGHT_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/level_test.py $<TARGET_FILE:bight_cli>)
endif()
