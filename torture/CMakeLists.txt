add_library(bight_torture STATIC
  aftermath.cpp gear.cpp inspector.cpp layouts.cpp obstacles.cpp rack.cpp rigging.cpp sweep.cpp
  torture.cpp writhe.cpp)
bight_configure(bight_torture)
target_include_directories(bight_torture PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(bight_torture PUBLIC bight_trials bight_diagnostics)

bight_test(torture_test SOURCES link_test.cpp rigging_test.cpp torture_test.cpp
  LIBRARIES bight_torture)
