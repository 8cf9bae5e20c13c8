find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(scarp_test_support STATIC ${support})
set_target_properties(scarp_test_support PROPERTIES UNITY_BUILD ${SCARP_BATCH_BUILD})
target_link_libraries(scarp_test_support PUBLIC scarp_core Qt6::Test)
target_compile_definitions(scarp_test_support
    PUBLIC SCARP_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
    PRIVATE SCARP_GOLDEN="${CMAKE_CURRENT_SOURCE_DIR}/golden")

# One program for the current folder, and one CTest test for each NAME_test.cpp under it.
function(scarp_add_tests layer)
    set(target test_${layer})
    add_executable(${target})
    scarp_add_sources(${target})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${target} PRIVATE scarp_test_support ${ARGN})
    target_precompile_headers(${target} PRIVATE <QTest> <Eigen/Core> <Eigen/Geometry> <filesystem>)
    # More would only slow the build. With less, core would be slow wherever the linker took a
    # test's copy of an inline function.
    target_compile_options(${target} PRIVATE
        $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
    foreach(suite ${suites})
        cmake_path(GET suite STEM name)
        add_test(NAME ${layer}/${name} COMMAND ${target} ${name})
    endforeach()
endfunction()

foreach(folder core render ui app engines interop fuzz bench)
    add_subdirectory(${folder})
endforeach()
