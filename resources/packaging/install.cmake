# What `cmake --install` and CPack put where. Each platform's own part is in a file beside this.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

set(CPACK_PACKAGE_NAME scarp)
set(CPACK_PACKAGE_VENDOR Scarp)
set(CPACK_PACKAGE_CONTACT Scarp)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Dresses the cliffs of a game terrain with rock prefabs")
set(CPACK_PACKAGE_DESCRIPTION "Scarp finds the steep ground of a heightmap, fits rock meshes to it,
and exports their placements to Unity, Unreal, Godot and Blender.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)

# Each of these sets `data` and `manual`, two folders under the prefix.
if(WIN32)
    include(${packaging}/windows.cmake)
elseif(APPLE)
    include(${packaging}/macos.cmake)
else()
    include(${packaging}/linux.cmake)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/engines DESTINATION ${data}
    PATTERN __pycache__ EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} PATTERN *.sh EXCLUDE)

# Packages that bring their libraries along must bring the libraries' own notices too.
if(VCPKG_INSTALLED_DIR)
    file(GLOB notices ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/*/copyright)
    foreach(notice ${notices})
        cmake_path(GET notice PARENT_PATH port)
        cmake_path(GET port FILENAME port)
        install(FILES ${notice} DESTINATION ${manual}/licences RENAME ${port}.txt)
    endforeach()
endif()

# Last, as on macOS it signs the finished bundle.
if(deploy)
    install(SCRIPT ${deploy})
endif()

include(CPack)
