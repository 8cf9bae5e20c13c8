cmake_minimum_required(VERSION 3.22)
project(Scarp VERSION 0.1.0 LANGUAGES CXX)

option(SCARP_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(SCARP_BATCH_BUILD "Compile each folder as one file: quicker from clean, slower per edit" ON)
option(SCARP_BATCH_LAYERS "Compile a whole layer as one file: quicker still from clean" OFF)
option(SCARP_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ${SCARP_BATCH_LAYERS})

# moc needs nothing built. It would spend most of its time reading Eigen, and cannot read <numbers>.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_AUTOMOC_MOC_OPTIONS -DEIGEN_CORE_H -DEIGEN_GEOMETRY_MODULE_H -D_GLIBCXX_NUMBERS)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1 CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/W4;/utf-8;/fp:precise;/bigobj;/Zc:preprocessor>"
        $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${SCARP_WARNINGS_AS_ERRORS}>>:/WX>
        $<$<COMPILE_LANGUAGE:CXX>:/FI${PROJECT_SOURCE_DIR}/resources/packaging/windows_prelude.h>)
else()
    # Fused multiply-add rounds differently, and would move rocks from one machine to the next.
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wshadow
        -Wnon-virtual-dtor $<$<BOOL:${SCARP_WARNINGS_AS_ERRORS}>:-Werror>)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold SCARP_HAS_MOLD)
    if(SCARP_HAS_MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets)

# Gives `target` every source under the current folder, so a new file needs no line here.
function(scarp_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${SCARP_BATCH_BUILD} UNITY_BUILD_MODE GROUP)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        if(SCARP_BATCH_LAYERS)
            # core/io, with its own libraries, stays apart.
            string(REGEX MATCH "^core/io|^[a-z]+" folder ${folder})
        endif()
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    # Or else an existing build would not run moc on a file that was added since.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# One target per layer; each links only those before it.
add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(ui)
add_subdirectory(app)
include(resources/packaging/install.cmake)

if(SCARP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
