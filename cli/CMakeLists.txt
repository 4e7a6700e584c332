# What a subcommand is made with. Parsing arguments needs no speed, and CLI11 is slow to optimise.
add_library(bight_command_line STATIC command.cpp interruption.cpp progress.cpp)
bight_configure(bight_command_line)
bight_use_headers(bight_command_line CLI App.hpp)
target_compile_definitions(bight_command_line PRIVATE BIGHT_VERSION="${PROJECT_VERSION}")
target_compile_options(bight_command_line PRIVATE -O0)
target_link_libraries(bight_command_line PUBLIC bight_formats)

add_subdirectory(level)

add_executable(bight_cli main.cpp simulate.cpp summary.cpp torture.cpp)
bight_configure(bight_cli)
set_target_properties(bight_cli PROPERTIES
  OUTPUT_NAME bight RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(bight_cli PRIVATE
  bight_command_line bight_level_commands bight_playback bight_pool bight_torture)

if(BIGHT_TESTS)
  # Debian's NumPy is for Debian's Python, whichever other is first on PATH.
  find_program(BIGHT_PYTHON python3 HINTS /usr/bin REQUIRED)
  foreach(test limits_test simulate_test)
    add_test(NAME ${test}
      COMMAND ${BIGHT_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/${test}.py $<TARGET_FILE:bight_cli>)
  endforeach()
endif()
