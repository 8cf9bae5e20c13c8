# Eigen 5 refuses a request for 3.4, and 3.4 refuses a range that reaches 5.
find_package(Eigen3 REQUIRED NO_MODULE)
if(Eigen3_VERSION VERSION_LESS 3.4)
    message(FATAL_ERROR "Scarp needs Eigen 3.4 or later, but found ${Eigen3_VERSION}.")
endif()
find_package(TBB REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(FastFloat REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

add_library(scarp_core STATIC)
scarp_add_sources(scarp_core)
target_include_directories(scarp_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(scarp_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${STB_INCLUDE_DIR})
target_compile_definitions(scarp_core PUBLIC SCARP_VERSION="${PROJECT_VERSION}"
    PRIVATE QT_NO_EMIT) # TBB has a function of that name.
target_link_libraries(scarp_core
    PUBLIC Eigen3::Eigen Qt6::Core
    PRIVATE Qt6::Gui # For decoding textures.
            TBB::tbb hwy::hwy assimp::assimp PNG::PNG TIFF::TIFF OpenEXR::OpenEXR
            meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json FastFloat::fast_float)
target_precompile_headers(scarp_core PRIVATE
    <Eigen/Core> <Eigen/Geometry> <algorithm> <filesystem> <functional> <map> <memory> <optional>
    <span> <string> <variant> <vector>)

# Position-independent code would otherwise inline no function that has external linkage.
target_compile_options(scarp_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Compilers vectorise these inner loops only if a comparison need not raise its exception.
set_source_files_properties(simd/dispatch.cpp io/terrain/height_scale.cpp io/terrain/stored_heights.cpp PROPERTIES
    COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3$<SEMICOLON>-fno-trapping-math>
    SKIP_PRECOMPILE_HEADERS ON)

# The first includes itself, once per instruction set. The second holds all of stb's TGA reader.
set_source_files_properties(simd/dispatch.cpp io/files/picture.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/presets/*)
qt_add_resources(scarp_core presets BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${presets})

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/engines/*)
list(FILTER scripts EXCLUDE REGEX __pycache__)
qt_add_resources(scarp_core engines BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${scripts})
