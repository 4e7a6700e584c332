# How every target of the project is compiled and tested.

# Fused multiply-adds would give different bits on different processors.
function(bight_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE
    -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  if(EMSCRIPTEN)
    # A module is linked whole. That leaves the flags for shared libraries unused.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE -Wno-unused-command-line-argument)
    target_compile_options(${target} PUBLIC -msimd128 -fwasm-exceptions)
    target_link_options(${target} PUBLIC -msimd128 -fwasm-exceptions)
  endif()
endfunction()

# Compiles a target's sources as one unit a folder, since headers take most of each file's time.
# The private names of a folder's files must therefore differ.
function(bight_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

if(BIGHT_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

# bight_test(name SOURCES a.cpp b.cpp LIBRARIES x): one GoogleTest program. Its sources compile as
# one unit, lightly optimised, because the test framework's headers cost more than the tests do.
function(bight_test name)
  if(NOT BIGHT_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES})
  bight_configure(${name})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)
  target_compile_options(${name} PRIVATE -O1)
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(BIGHT_CCACHE ccache)
  if(BIGHT_CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${BIGHT_CCACHE})
  endif()
endif()

# bight_use_headers(target folder header [PUBLIC]): gives a target a header-only library of this
# machine's, such as nlohmann/json.hpp. A cross-compiler gets a link to that one folder, because the
# rest of /usr/include is not for it.
function(bight_use_headers target folder header)
  find_path(BIGHT_${folder}_PARENT ${folder}/${header}
    PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(parent ${BIGHT_${folder}_PARENT})
  if(CMAKE_CROSSCOMPILING)
    set(parent ${PROJECT_BINARY_DIR}/borrowed)
    file(MAKE_DIRECTORY ${parent})
    file(CREATE_LINK ${BIGHT_${folder}_PARENT}/${folder} ${parent}/${folder} SYMBOLIC)
  endif()
  target_include_directories(${target} SYSTEM PRIVATE ${ARGN} ${parent})
endfunction()
