cmake_minimum_required(VERSION 3.25)
project(Bight VERSION 0.1.0 DESCRIPTION "Rope and cable physics for games" LANGUAGES C CXX)

option(BIGHT_TOOLS "Build the bight command and the games' native parts" ${PROJECT_IS_TOP_LEVEL})
option(BIGHT_TESTS "Build the tests" OFF)
option(BIGHT_SCALAR "Use no vector instructions" OFF)

include(cmake/Targets.cmake)

add_subdirectory(engine)

if(BIGHT_TOOLS AND EMSCRIPTEN)
  foreach(part formats tangle/rules tangle/web/binding)
    add_subdirectory(${part})
  endforeach()
elseif(BIGHT_TOOLS)
  foreach(part formats tangle/rules torture cli bench godot/extension)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
      add_subdirectory(${part})
    endif()
  endforeach()
endif()
