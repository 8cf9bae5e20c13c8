find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(assimp REQUIRED)
find_package(meshoptimizer REQUIRED)

scarp_add_tests(core PNG::PNG TIFF::TIFF OpenEXR::OpenEXR assimp::assimp
    meshoptimizer::meshoptimizer Qt6::Gui)
