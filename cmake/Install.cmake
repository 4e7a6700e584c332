# What `cmake --install` puts down, and what `find_package(Bight)` then finds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(libraries bight bight_c bight_pool)
set(header_folders engine/include/ engine/c/include/ engine/pool/include/)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Bight)

install(TARGETS ${libraries} EXPORT Bight INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${header_folders} TYPE INCLUDE)
install(EXPORT Bight NAMESPACE Bight:: FILE BightTargets.cmake DESTINATION ${package_folder})

write_basic_package_version_file(BightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/BightConfig.cmake ${PROJECT_BINARY_DIR}/BightConfigVersion.cmake
  DESTINATION ${package_folder})

if(TARGET bight_cli)
  install(TARGETS bight_cli)
  install(DIRECTORY examples/scenes tangle/levels DESTINATION ${CMAKE_INSTALL_DATADIR}/bight
    FILES_MATCHING PATTERN *.json)
endif()
