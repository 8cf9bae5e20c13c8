# Untested. Everything goes into scarp.app, with scarp-cli beside the main program.
find_package(Qt6 6.5 REQUIRED COMPONENTS Core)
set(data scarp.app/Contents/Resources)
set(manual scarp.app/Contents/Resources/manual)

set_target_properties(scarp PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${packaging}/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
set_target_properties(scarp scarp-cli PROPERTIES
    INSTALL_RPATH @executable_path/../Frameworks INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS scarp BUNDLE DESTINATION .)
install(TARGETS scarp-cli DESTINATION scarp.app/Contents/MacOS)
install(FILES ${packaging}/scarp.icns DESTINATION ${data})
qt_generate_deploy_script(TARGET scarp OUTPUT_SCRIPT deploy CONTENT [[
    qt_deploy_runtime_dependencies(EXECUTABLE scarp.app
        ADDITIONAL_EXECUTABLES scarp.app/Contents/MacOS/scarp-cli)
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND codesign --force --deep --sign - "${QT_DEPLOY_PREFIX}/scarp.app")
]])

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
