find_package(Qt6 REQUIRED COMPONENTS Svg)

add_library(scarp_ui STATIC)
scarp_add_sources(scarp_ui)
set_target_properties(scarp_ui PROPERTIES AUTOMOC ON)
target_link_libraries(scarp_ui
    PUBLIC scarp_core scarp_render Qt6::Widgets
    PRIVATE Qt6::Svg)
target_precompile_headers(scarp_ui PRIVATE
    <Eigen/Core> <Eigen/Geometry> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel>
    <QLineEdit> <QMouseEvent> <QPainter> <QToolButton> <filesystem>)
# The heavy work is in the layers below, so more optimisation here only slows the build.
target_compile_options(scarp_ui PRIVATE
    $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(scarp_ui icons BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${icons})

# Found as programs, as Debian keeps their CMake package with all of Qt Designer.
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
find_program(SCARP_LRELEASE lrelease HINTS ${qt_programs} REQUIRED)
find_program(SCARP_LUPDATE lupdate HINTS ${qt_programs} REQUIRED)
set(translations ${PROJECT_SOURCE_DIR}/resources/translations)
set(chinese ${CMAKE_CURRENT_BINARY_DIR}/scarp_zh_CN.qm)
add_custom_command(OUTPUT ${chinese} DEPENDS ${translations}/scarp_zh_CN.ts VERBATIM
    COMMAND ${SCARP_LRELEASE} -silent ${translations}/scarp_zh_CN.ts -qm ${chinese})
qt_add_resources(scarp_ui translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${chinese})
add_custom_target(update_translations VERBATIM
    COMMAND ${CMAKE_COMMAND} -DLUPDATE=${SCARP_LUPDATE} -DTS=${translations}/scarp_zh_CN.ts
            -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR} -P ${translations}/update.cmake)
