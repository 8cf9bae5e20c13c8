set(data ${CMAKE_INSTALL_DATADIR}/scarp)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/scarp)

install(TARGETS scarp scarp-cli)
install(FILES ${packaging}/scarp.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/scarp.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/scarp.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# These are compiled into the programs, so no package of theirs comes along with its notice.
foreach(package libeigen3-dev nlohmann-json3-dev libcli11-dev libxxhash-dev libhwy-dev libstb-dev
        libfast-float-dev)
    install(FILES /usr/share/doc/${package}/copyright OPTIONAL
        DESTINATION ${manual}/licences RENAME ${package}.txt)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME scarp-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded while running, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei")
