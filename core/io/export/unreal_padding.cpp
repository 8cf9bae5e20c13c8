#include "core/io/export/unreal_padding.h"

#include "core/io/export/frame.h"
#include "core/io/files/file_kind.h"
#include "core/io/terrain/terrain_description.h"

namespace scarp {
namespace {

// As in Unreal's FLandscapeImportHelper::ChooseBestComponentSizeForImport.
constexpr std::array landscapeSectionSides{7, 15, 31, 63, 127, 255}; ///< Cells.
constexpr int usualSectionSide = 63;
constexpr int mostComponentsPerSide = 32;

Eigen::Vector2i worldSamplesOf(const Heightfield& terrain) {
    return cellCountsOf(terrain.place().whole).array() + 1;
}

bool reachesUnrealAsHeightmap(const Project& project) {
    const Path& file = project.heightmap;
    if (file.empty() || project.heightmapOptions.from == HeightConvention::Unreal ||
        isMesh(kindByExtension(file))) {
        return false;
    }
    const std::optional<TerrainDescription> description = findTerrainDescription(file);
    return !description || (description->engine != Engine::Unreal && description->mesh.empty());
}

} // namespace

Eigen::Vector2i landscapeSizeFor(const Eigen::Vector2i& samples) {
    const Eigen::Array2i cells = samples.array() - 1;
    const auto componentsOf = [&](int side) -> Eigen::Array2i { return (cells + side - 1) / side; };
    for (const int section : landscapeSectionSides) {
        for (const int side : {section, 2 * section}) {
            if (componentsOf(side).maxCoeff() <= mostComponentsPerSide &&
                (componentsOf(side) * side == cells).all()) {
                return samples;
            }
        }
    }
    int chosen = 2 * landscapeSectionSides.back();
    for (const int side : landscapeSectionSides) {
        if (side >= usualSectionSide && componentsOf(side).maxCoeff() <= mostComponentsPerSide) {
            chosen = std::min(chosen, side);
        }
    }
    return componentsOf(chosen) * chosen + 1;
}

Eigen::Vector2d unrealPaddingOf(const Heightfield& terrain) {
    const Eigen::Vector2i samples = worldSamplesOf(terrain);
    const Eigen::Vector2i cells = (landscapeSizeFor(samples) - samples) / 2;

    return cells.cast<double>() * typedCellSize(terrain);
}

std::optional<Phrase> unrealPaddingNotice(const Project& project, const Heightfield& terrain) {
    const Eigen::Vector2i samples = worldSamplesOf(terrain);
    const Eigen::Vector2d padded = landscapeSizeFor(samples).cast<double>();
    if (padded == samples.cast<double>() || !reachesUnrealAsHeightmap(project)) {
        return std::nullopt;
    }
    const Eigen::Vector2d metres = unrealPaddingOf(terrain);
    return Phrase{
        QT_TRANSLATE_NOOP(
            "Declarations",
            "Unreal pads a heightmap of %1 x %2 samples to %3 x %4, which moves the ground by %5 m "
            "along X and %6 m along Y"),
        {static_cast<double>(samples.x()), static_cast<double>(samples.y()), padded.x(), padded.y(),
         metres.x(), metres.y()}};
}

} // namespace scarp
