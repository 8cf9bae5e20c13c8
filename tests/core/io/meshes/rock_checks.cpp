#include "tests/core/io/meshes/rock_checks.h"

#include "core/base/text.h"
#include "tests/core/io/meshes/mesh_files.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

namespace scarp::test {

Mesh testRock() {
    return boxMesh({4, 2, 6}, {1, 1, 0});
}

std::string rockObj() {
    return objText({{"Rock", testRock()}});
}

bool spans(const Prefab& prefab, const Vec3& low, const Vec3& high) {
    const Bounds bounds = prefab.mesh.bounds();
    return (bounds.min() - low).norm() < 1e-4F && (bounds.max() - high).norm() < 1e-4F;
}

bool isTestRock(const Library& library) {
    return library.size() == 1 && spans(*library[0], {-1, 0, -3}, {3, 2, 3});
}

std::string namesIn(const Library& library) {
    std::vector<std::string> names;
    for (const auto& prefab : library) {
        names.push_back(prefab->name);
    }
    return joined(names, " ");
}

Library rocksAt(const Path& path) {
    return loadRocks({path}).library;
}

QString rockRefusal(const Path& path) {
    const QString message = errorOf([&] { loadRocks({path}); });
    return message.contains(QString::fromStdString(pathText(path))) ? message : QString();
}

std::string textureAt(const Path& path) {
    const EncodedImage image = rocksAt(path).at(0)->materials[0].colourMap;
    return image ? *image : std::string();
}

} // namespace scarp::test
