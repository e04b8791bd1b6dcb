include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# scripts/run builds only what its command needs, and an installation needs all.
add_custom_target(swanlake_installed ALL)
add_dependencies(swanlake_installed swanlake_core)
install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
  [[${CMAKE_COMMAND}]] --build [[${PROJECT_BINARY_DIR}]] --target swanlake_installed)")

# These two headers are the library's whole interface, and stay compatible.
install(FILES api/swanlake/swanlake.hpp DESTINATION include/swanlake)
install(FILES lake/lake.hpp DESTINATION include/swanlake/lake)
install(TARGETS swanlake_core EXPORT swanlake)
install(FILES LICENSE TYPE DOC)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/swanlake)
install(EXPORT swanlake NAMESPACE swanlake:: FILE swanlake-targets.cmake DESTINATION ${config_dir})
write_basic_package_version_file(swanlake-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/swanlake-config.cmake ${PROJECT_BINARY_DIR}/swanlake-config-version.cmake
  DESTINATION ${config_dir})

if(SWANLAKE_CLI)
  add_dependencies(swanlake_installed swanlake_command swanlake_tools)
  install(TARGETS swanlake_command EXPORT swanlake)
  cmake_path(SET libexec NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec/swanlake)
  install(TARGETS ${tool_programs} DESTINATION ${libexec})
  install(FILES packaging/swanlake.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME swanlake)
endif()
if(SWANLAKE_CLI AND NOT CMAKE_CROSSCOMPILING)
  add_custom_command(OUTPUT swanlake.1 DEPENDS swanlake_command swanlake_tools VERBATIM
    COMMAND ${CMAKE_COMMAND} -DBINARY=$<TARGET_FILE:swanlake_command>
            -DOUTPUT=${PROJECT_BINARY_DIR}/swanlake.1 -P ${PROJECT_SOURCE_DIR}/packaging/man_page.cmake)
  target_sources(swanlake_installed PRIVATE swanlake.1)
  install(FILES ${PROJECT_BINARY_DIR}/swanlake.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "the swanlake contributors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, strace, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-nanum)
include(CPack)
