find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)
find_package(OpenEXR REQUIRED)
find_package(assimp REQUIRED)

scarp_add_tests(core PNG::PNG TIFF::TIFF OpenEXR::OpenEXR assimp::assimp)
