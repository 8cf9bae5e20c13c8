// Exports, to the files named, rocks that a bake seldom gives: turned to and near the angles at
// which Euler angles lock, far from the origin, and with awkward prefab names.

#include "core/builtin/builtin.h"
#include "core/io/export/export.h"
#include "core/placement/rocks.h"
#include "tests/support/exporting.h"

#include <iostream>

namespace scarp {
namespace {

std::vector<Placement> rocksNearThePoles() {
    std::vector<Placement> rocks;
    for (const float pole : {pi / 2, -pi / 2}) {
        for (const float away : {0.0F, 1e-7F, -1e-6F, 1e-5F, -1e-4F, 1e-3F, -1e-2F, 1.0F}) {
            for (int step = 0; step < 64; ++step) {
                const int eighthsAboutZ = step / 8;
                const Mat3 turn = turnAbout(Vec3::UnitZ(), eighthsAboutZ * pi / 4) *
                                  turnAbout(Vec3::UnitY(), pole + away) *
                                  turnAbout(Vec3::UnitX(), (step % 8) * pi / 4);
                const Vec3 position(30.0F * step, 10 * pole, rocks.size());
                rocks.push_back({rocks.size(), step % 2, position, Quat(turn), {6, 8, 2}});
            }
        }
    }
    return rocks;
}

void exportGimbalScene(const std::vector<Path>& files) {
    const Library library{
        std::make_shared<Prefab>("=\"山\", a\\b", "", builtinRocks()->at(0)->mesh),
        std::make_shared<Prefab>("Model::a\n\x01", "", builtinRocks()->at(1)->mesh)};
    auto result = std::make_shared<StageResult>();
    result->output.results.set(products::rocks, share(rocksNearThePoles()));
    Project project;
    project.heightmapOptions.origin = {4000, -250, -8000};
    const Scene scene{exampleTerrain(), std::make_shared<const Library>(library)};
    test::exportTo(project, {scene, {}, {result}}, files);
}

} // namespace
} // namespace scarp

int main(int argc, char** argv) {
    try {
        scarp::exportGimbalScene({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
