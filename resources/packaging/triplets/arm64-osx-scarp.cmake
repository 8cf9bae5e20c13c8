# Untested. vcpkg's own triplets build for the macOS at hand, and the package would need that one.
set(VCPKG_CMAKE_SYSTEM_NAME Darwin)
set(VCPKG_OSX_DEPLOYMENT_TARGET 14.0)
set(VCPKG_OSX_ARCHITECTURES arm64)
set(VCPKG_TARGET_ARCHITECTURE arm64)
set(VCPKG_BUILD_TYPE release)
# Qt's licence asks that it can be replaced.
set(VCPKG_LIBRARY_LINKAGE dynamic)
set(VCPKG_CRT_LINKAGE dynamic)
