#pragma once

#include "core/edits/edit_writer.h"
#include "core/edits/scene_edits.h"
#include "core/edits/standing.h"
#include "tests/support/pipeline.h"

namespace scarp::test {

/// A scene under the default preset, and the edits made to it.
struct EditDesk {
    explicit EditDesk(TerrainPtr terrain)
        : scene(sceneOf(std::move(terrain), 6)), generated(share(dressed(scene).rocks())) {}

    EditWriter writer() { return {scene, generated, edits}; }

    Evaluation result(const std::vector<std::string>& settings = {}) const {
        Scene edited = scene;
        setEdits(edited, edits);
        return dressed(edited, settings);
    }

    Vec3 centreOf(const Placement& rock) const { return boxOf(*scene.library, rock).centre; }

    Placement nearest(const std::vector<Placement>& rocks, const Vec3& point) const {
        return std::ranges::min(
            rocks, {}, [&](const Placement& rock) { return (centreOf(rock) - point).norm(); });
    }

    Standing standing(Hash id) const { return standingOf(*edits.find(id), scene); }

    Scene scene;
    Shared<Placement> generated; ///< Before any edit, and any change to the scene.
    HandEdits edits;
};

} // namespace scarp::test
