#include "core/io/export/export_scene.h"

#include "core/base/text.h"
#include "core/geometry/extreme_vertices.h"
#include "core/io/export/export_text.h"
#include "core/io/export/unreal_padding.h"
#include "core/model/library/assembly.h"

#include <algorithm>
#include <cmath>

namespace scarp {

std::string nameOfStreamingCell(const StreamingCell& cell) {
    std::string name = "cell";
    for (const std::int64_t index : cell) {
        name.append(index < 0 ? "_n" : "_").append(std::to_string(std::abs(index)));
    }
    return name;
}

ExportScene::ExportScene(const Project& project, const ExportSetup& setup, Dressing dressing)
    : setup_(setup), dressing_(std::move(dressing)), scene_(dressing_.scene()),
      placed_(*dressing_.rocks()),
      origin_(project.heightmapOptions.originOr(scene_.terrain->ownOrigin())),
      padding_(setup.engine == Engine::Unreal && setup.unrealPadding == true
                   ? unrealPaddingOf(terrain())
                   : Eigen::Vector2d::Zero()),
      engineMap_(mapTo(Frame::of(setup.engine))),
      extremes_(std::make_shared<std::map<int, std::vector<Vec3>>>()) {
    if (std::any_of(placed_.begin(), placed_.end(),
                    [&](const Placement& rock) { return library()[rock.prefab]->isAssembly(); })) {
        own_ = expandAssemblies(library(), placed_);
    }
}

ExportScene::ExportScene(const ExportScene& whole, std::vector<Placement> rocks, bool isOneCell)
    : setup_(whole.setup_), dressing_(whole.dressing_), scene_(dressing_.scene()),
      placed_(*dressing_.rocks()), own_(std::move(rocks)), isOneCell_(isOneCell),
      origin_(whole.origin_), padding_(whole.padding_), engineMap_(whole.engineMap_),
      extremes_(whole.extremes_) {}

const std::vector<Vec3>& ExportScene::extremesOf(int prefab) const {
    std::vector<Vec3>& extremes = (*extremes_)[prefab];
    if (extremes.empty()) {
        extremes = extremeVerticesOf(library()[prefab]->mesh.positions);
    }
    return extremes;
}

const std::string* ExportScene::findLayerName(LayerId id) const {
    const DressedLayer& layer = dressing_.layer(id);
    return layer.evaluation.scene.layer == id ? &layer.name : nullptr;
}

Eigen::Vector2i ExportScene::terrainSize() const {
    const WorldPlace& place = terrain().place();
    return (isOneCell_ && place.tiles ? Eigen::Vector2i(place.tiles->tileCells.data())
                                      : cellCountsOf(place.whole))
               .array() +
           1;
}

std::string ExportScene::assetOf(int prefab, Engine engine) const {
    const auto& assets = scene_.prefabRulesOf(prefab).assets;
    const auto found = assets.find(engine);
    return found == assets.end() ? std::string() : found->second;
}

std::optional<StreamingCell> ExportScene::cellOf(const Placement& rock) const {
    const std::optional<double>& metres = setup().streamingCell;
    if (!metres) {
        return std::nullopt;
    }
    const Frame& frame = engineMap_.frame();
    const Eigen::Vector3d cells =
        engineMap_.positionOf(rock.position, rock.datum) / frame.inUnits(*metres);
    return StreamingCell{static_cast<std::int64_t>(std::floor(cells.x())),
                         static_cast<std::int64_t>(std::floor(cells[frame.isZUp() ? 1 : 2]))};
}

std::map<LayerId, std::string>
ExportScene::spelledLayers(std::string (*spell)(std::string_view)) const {
    std::map<LayerId, std::string> names;
    for (const Placement& rock : rocks()) {
        if (!names.contains(rock.layer)) {
            names[rock.layer] = spell(layerNameOf(rock));
        }
    }
    return names;
}

std::vector<RockGroup> ExportScene::groups() const {
    std::map<std::pair<std::string_view, std::optional<StreamingCell>>, std::vector<std::size_t>>
        byKey;
    if (!hasGroups()) {
        byKey[{}] = {};
    }
    for (std::size_t index = 0; index < rocks().size(); ++index) {
        const Placement& rock = rocks()[index];
        byKey[{setup().groupsByLayer ? layerNameOf(rock) : std::string_view(), cellOf(rock)}]
            .push_back(index);
    }
    std::vector<RockGroup> all;
    all.reserve(byKey.size());
    for (auto& [key, members] : byKey) {
        std::vector<std::string> parts;
        if (setup().groupsByLayer) {
            parts.push_back("layer_" + identifierOf(key.first));
        }
        if (key.second) {
            parts.push_back(nameOfStreamingCell(*key.second));
        }
        all.push_back({parts.empty() ? "rocks" : joined(parts, "_"), std::move(members)});
    }
    return all;
}

std::string Encoded::addSideFile(std::string_view name, std::string_view extension,
                                 std::string content) {
    std::string path = "scarp_files/" + identifierOf(name) + '_' +
                       formatId(hashText(content)).substr(0, 8) + std::string(extension);
    sideFiles[path] = std::move(content);
    return path;
}

} // namespace scarp
