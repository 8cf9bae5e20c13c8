#include "core/io/world/world_inputs.h"

#include "core/io/files/input_file.h"
#include "core/io/project/project_file.h"
#include "core/io/project/world_area.h"
#include "core/io/terrain/terrain_description.h"
#include "core/io/terrain/tile_files.h"
#include "core/level/level_reach.h"
#include "core/model/edits/hand_edit.h"
#include "core/terrain/tiles.h"
#include "core/terrain/world_windows.h"

namespace scarp {
namespace {

/// 0 for one that is missing, as some that were only looked for are, and for a folder.
Hash hashOfFile(const Path& path) {
    if (std::error_code ignored; !is_regular_file(path, ignored)) {
        return 0;
    }
    return namingFile(path, [&] {
        constexpr std::size_t bytesAtOnce = std::size_t{1} << 20U;
        InputFile file(path);
        Hash hash = 0;
        std::string part;
        for (std::uint64_t at = 0; at < file.size(); at += part.size()) {
            part.resize(std::min<std::uint64_t>(bytesAtOnce, file.size() - at));
            file.readExactly(at, part);
            hash = hashOf(hash, hashText(part));
        }
        return hash;
    });
}

Hash hashOfBox(const WorldBox& box) {
    return hashOf(box.min().x(), box.min().y(), box.max().x(), box.max().y());
}

Hash hashOfPoints(std::span<const MapPoint> points) {
    Hash hash = 0;
    for (const MapPoint& point : points) {
        hash = hashOf(hash, hashReal(point.x), hashReal(point.z));
    }
    return hash;
}

/// Of all that is neither a file's content nor in one place.
Hash hashOfSettings(Project project, const WorldTerrain& world) {
    // The first stroke or road of the detail makes all other ground coarse.
    const Hash hasDetail = hashOf(project.detail.strokes.empty(),
                                  project.detail.followsRoads && project.markup.roads.empty());
    const std::optional<double> noData = project.heightmapOptions.noData;
    project.heightmapOptions = world.sample().used;
    project.heightmapOptions.noData = noData;
    project.heightmapOptions.origin = world.sample().terrain->ownOrigin();
    project.heightmapOptions.tiles.range.reset();
    project.exports = Project().exports;
    project.confirmedGuesses.clear();
    project.bookmarks.clear();
    project.colourMap.clear();
    project.area.reset();
    project.markup.strokes.clear();
    project.markup.roads.clear();
    project.detail.strokes.clear();
    project.edits = {};
    const Path root = absolutePath(".").root_path();
    forEachInputPath(project,
                     [&](Path& path, SourceKind /*kind*/) { path = root / path.filename(); });
    return hashOf(hashText(SCARP_VERSION), currentMethod,
                  hashText(encodeProject(project, root / "project")), hasDetail);
}

/// Of the samples round these cells.
Hash hashOfHeldGround(const Heightfield& terrain, const WorldBox& cells) {
    const WorldCell low = (cells.min() - terrain.place().first) / tileSide;
    const WorldCell high = (cells.max() - terrain.place().first) / tileSide;
    Hash hash = 0;
    for (int down = low.y(); down <= high.y(); ++down) {
        for (int across = low.x(); across <= high.x(); ++across) {
            hash = hashOf(hash, terrain.tileHashes().at(across, down));
        }
    }
    return hash;
}

} // namespace

WorldInputs::WorldInputs(const Project& project, const LoadedScene& loaded)
    : world_(loaded.world),
      // As if there were hand edits, so that the first of them changes only the hashes near it.
      reach_(reachOf(project.layers, {world_->cellSize(), *loaded.scene.library,
                                      project.markup.zones, project.detail, true})
                 .ground),
      settings_(hashOfSettings(project, *world_)) {
    for (const WorldTile& tile : world_->tiles()) {
        local_.push_back({tile.cells, hashOfBox(tile.cells), tile.file});
    }
    for (const SourceFile& source : loaded.meshSources) {
        sharedFiles_.push_back(source.path);
    }
    forEachInputPath(project, [&](const Path& path, SourceKind kind) {
        if (kind == SourceKind::Mask) {
            settings_ = hashOf(settings_, hashOfBox(world_->cells())); // It is stretched over them.
        }
        if (kind == SourceKind::Mask && isTileSet(path)) {
            addTiledMask(path);
        } else if (kind == SourceKind::Mask || kind == SourceKind::Lock) {
            sharedFiles_.push_back(path);
        } else if (kind == SourceKind::Terrain && isDescribedTerrain(path)) {
            sharedFiles_.push_back(descriptionFileOf(path));
        }
    });
    addMarks(project);
    addFixedRocks(project, loaded);
}

void WorldInputs::addTiledMask(const Path& set) {
    TileFiles found = tileFilesOf(set);
    const std::optional<TileLayout>& layout = world_->sample().terrain->place().tiles;
    if (layout && layout->numbering.isSwapped && !found.namesAxes) {
        swapTileNumbers(found.tiles);
    }
    for (const TileFile& tile : found.tiles) {
        if (!layout || layout->numbering.holds(tile.x, tile.y)) {
            // Stretching moves it by less than its own size.
            const WorldBox cells = world_->cellsOfTile(tile.x, tile.y);
            local_.push_back(
                {grown(cells, cells.sizes().maxCoeff()), hashOf(tile.x, tile.y), tile.path});
        }
    }
}

void WorldInputs::addMarks(const Project& project) {
    const double cellSize = world_->cellSize();
    for (const auto* strokes : {&project.markup.strokes, &project.detail.strokes}) {
        for (const BrushStroke& stroke : *strokes) {
            const auto points = stroke.polyline.points();
            local_.push_back({cellsAround(points, stroke.width / 2, cellSize),
                              hashOf(strokes == &project.markup.strokes, stroke.paint, stroke.zone,
                                     hashReal(stroke.width), hashOfPoints(points))});
        }
    }
    for (const Road& road : project.markup.roads) {
        const WorldBox cells = cellsAround(road.points, road.width / 2, cellSize);
        if (!cells.isEmpty()) {
            // A curve swings out beyond its points, by less than half their span.
            local_.push_back({grown(cells, road.isSmooth ? cells.sizes().maxCoeff() / 2 : 0),
                              hashOf(&road - project.markup.roads.data(), hashText(road.name),
                                     hashReal(road.width), road.isSmooth, road.isClear,
                                     hashOfPoints(road.points))});
        }
    }
}

void WorldInputs::addFixedRocks(const Project& project, const LoadedScene& loaded) {
    const auto cellAt = [&](const Vec3& position, const Datum& datum) -> WorldCell {
        const Eigen::Vector2d place =
            onMap(position).cast<double>() + cellOf(datum).cast<double>() * world_->cellSize();
        return cellsOf({place, place}, world_->cellSize())
            .min()
            .cwiseMax(world_->cells().min())
            .cwiseMin(world_->cells().max());
    };
    for (const auto& edit : project.edits.items()) {
        WorldBox cells;
        for (const std::optional<NamedRock>& rock : {edit->rock, edit->original}) {
            if (rock) {
                cells.extend(cellAt(rock->position, edit->datum));
            }
        }
        if (edit->cleared) {
            cells.extend(cellAt(edit->cleared->centre, edit->datum));
        }
        fixed_.push_back(cells);
        local_.push_back({cells.isEmpty() ? world_->cells() : cells, hashEdit(*edit)});
    }
    for (const LoadedLock& lock : loaded.level.locks) {
        WorldBox& cells = fixed_.emplace_back();
        for (const Placement& rock : *lock.rocks) {
            cells.extend(cellAt(rock.position, loaded.scene.terrain->place().datum));
        }
    }
}

bool WorldInputs::mayHaveRocks(const WorldBox& cells) const {
    const WorldBox near = grown(cells, reach_);
    return world_->hasFileFor(near) || std::ranges::any_of(fixed_, [&](const WorldBox& fixed) {
               return fixed.intersects(near);
           });
}

Hash WorldInputs::hashOfRocksIn(const WorldBox& cells) {
    for (const Path& file : std::exchange(sharedFiles_, {})) {
        settings_ += hashOfFile(file); // A sum, as they may have been read in any order.
    }
    const WorldBox near = grown(cells, reach_);
    const WorldBox ground = near.intersection(world_->cells());
    Hash hash =
        hashOf(settings_, hashOfBox(cells), hashOfBox(ground),
               world_->tiles().empty() ? hashOfHeldGround(*world_->sample().terrain, ground) : 0);
    for (LocalInput& input : local_) {
        if (input.cells.intersects(near)) {
            if (!input.file.empty()) {
                input.hash = hashOf(input.hash, hashOfFile(std::exchange(input.file, {})));
            }
            hash = hashOf(hash, input.hash);
        }
    }
    return hash;
}

} // namespace scarp
