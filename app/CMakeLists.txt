find_package(CLI11 REQUIRED)

file(GLOB cli CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(scarp-cli ${cli})
set_target_properties(scarp-cli PROPERTIES UNITY_BUILD ${SCARP_BATCH_BUILD} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(scarp-cli PRIVATE scarp_core scarp_render CLI11::CLI11)
target_precompile_headers(scarp-cli PRIVATE
    <Eigen/Core> <Eigen/Geometry> <filesystem> <functional> <optional> <variant>)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(cli/command_line.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_executable(scarp WIN32 window_main.cpp)
target_link_libraries(scarp PRIVATE scarp_ui)

add_custom_target(programs DEPENDS scarp scarp-cli)
