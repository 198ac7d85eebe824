include(CMakePackageConfigHelpers)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/cardgame")

install(TARGETS cardgame EXPORT cardgame-targets)
install(DIRECTORY include/cardgame TYPE INCLUDE)
install(EXPORT cardgame-targets NAMESPACE cardgame:: DESTINATION "${package_dir}")
configure_file(cmake/cardgame-config.cmake.in cardgame-config.cmake @ONLY)
# Every release keeps the promises of those before it.
write_basic_package_version_file(cardgame-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/cardgame-config.cmake"
              "${PROJECT_BINARY_DIR}/cardgame-config-version.cmake" DESTINATION "${package_dir}")

if(CARDGAME_CLI)
  install(TARGETS cardgame_cli)
  install(FILES README.md README.ko.md CHANGELOG.md LICENSE TYPE DOC)
  # These are linked in, and their licences ask for a notice with each copy.
  foreach(library libseccomp libyaml-cpp libmd libminizip zlib1g)
    install(FILES /usr/share/doc/${library}-dev/copyright TYPE DOC RENAME LICENSE.${library} OPTIONAL)
  endforeach()
  install(DIRECTORY docs examples TYPE DOC)

  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The cardgame authors")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, g++, python3")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, kotlin, nodejs")
  include(CPack)
endif()
