find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

add_library(scarp_render STATIC)
scarp_add_sources(scarp_render)
target_link_libraries(scarp_render
    PUBLIC scarp_core Qt6::Gui
    PRIVATE PkgConfig::epoxy meshoptimizer::meshoptimizer)
target_precompile_headers(scarp_render PRIVATE
    <Eigen/Core> <Eigen/Geometry> <epoxy/gl.h> <algorithm> <functional> <map> <memory> <optional>
    <span> <string> <vector>)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
if(shaders)
    qt_add_resources(scarp_render shaders
        BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${shaders})
endif()
