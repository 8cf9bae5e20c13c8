# Untested. Qt's script copies Qt; vcpkg copies the other libraries (X_VCPKG_APPLOCAL_DEPS_INSTALL).
find_package(Qt6 6.5 REQUIRED COMPONENTS Core)
set(data share/scarp)
set(manual share/doc/scarp)

enable_language(RC)
foreach(program scarp scarp-cli)
    target_sources(${program} PRIVATE ${packaging}/scarp.rc ${packaging}/scarp.manifest)
endforeach()

install(TARGETS scarp scarp-cli)
include(InstallRequiredSystemLibraries)
qt_generate_deploy_app_script(TARGET scarp OUTPUT_SCRIPT deploy)

set(CPACK_GENERATOR ZIP)
find_program(SCARP_MAKENSIS makensis PATH_SUFFIXES NSIS)
if(SCARP_MAKENSIS)
    list(APPEND CPACK_GENERATOR NSIS)
endif()
set(CPACK_PACKAGE_INSTALL_DIRECTORY Scarp)
set(CPACK_PACKAGE_EXECUTABLES scarp Scarp)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX "Software\Classes\.scarp" "" "Scarp.File"
    WriteRegStr SHCTX "Software\Classes\.scarpterrain" "" "Scarp.File"
    WriteRegStr SHCTX "Software\Classes\Scarp.File\DefaultIcon" "" "$INSTDIR\bin\scarp.exe"
    WriteRegStr SHCTX "Software\Classes\Scarp.File\shell\open\command" "" '"$INSTDIR\bin\scarp.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX "Software\Classes\.scarp"
    DeleteRegKey SHCTX "Software\Classes\.scarpterrain"
    DeleteRegKey SHCTX "Software\Classes\Scarp.File"
]])
