#include "core/level/level_evaluator.h"

#include "core/base/error.h"
#include "core/base/memo.h"
#include "core/base/message.h"
#include "core/level/layer_rocks.h"
#include "core/level/level_reach.h"
#include "core/level/scene_edits.h"
#include "core/model/edits/hand_edit.h"
#include "core/model/edits/hand_edits.h"
#include "core/placement/rock_index.h"
#include "core/placement/rocks.h"

namespace scarp {
namespace {

template <class Value>
using Held = std::shared_ptr<const Value>;

/// Hero rocks go with the first layer, so that every layer gives way to them.
HandEdits editsOfLayer(const HandEdits& edits, const Level& level, std::size_t layer) {
    HandEdits own = edits;
    own.dropIf([&](const HandEdit& edit) {
        return (edit.kind() == HandEdit::Kind::Hero ? 0 : indexOfLayer(level.layers, edit.layer)) !=
               layer;
    });
    return own;
}

/// The other prefabs have no weight, and so can still be placed by hand.
Held<std::vector<PrefabRules>> prefabRulesOfLayer(const Scene& scene, const Layer& layer) {
    if (layer.prefabs.empty()) {
        return scene.prefabRules;
    }
    std::vector<PrefabRules> rules;
    for (int prefab = 0; prefab < std::ssize(*scene.library); ++prefab) {
        PrefabRules& own = rules.emplace_back(scene.prefabRulesOf(prefab));
        own.weight =
            std::ranges::count(layer.prefabs, (*scene.library)[prefab]->name) > 0 ? own.weight : 0;
    }
    return share(std::move(rules));
}

Recipe recipeToRun(const Level& level, const Layer& layer) {
    Recipe recipe = layer.recipe;
    for (Stage& stage : recipe.stages) {
        stage.bypassed = stage.bypassed || (level.isLocked(layer) && !stage.type->usesEdits);
    }
    return recipe;
}

Shared<Placement> rocksInArea(const Scene& scene, const Shared<Placement>& rocks) {
    if (!scene.area) {
        return rocks;
    }
    std::vector<Placement> inside;
    std::ranges::copy_if(*rocks, std::back_inserter(inside), [&](const Placement& rock) {
        return scene.isInArea(scene.terrain->cellAt(onMap(rock.position)));
    });
    return share(std::move(inside));
}

bool hasLearned(const LayerSurvey& survey) {
    return survey.learned && !survey.learned->votes.empty();
}

} // namespace

struct LevelEvaluator::LayerCache {
    Evaluator evaluator;
    Memo<std::tuple<Held<Heightfield>, Learning, ExampleBitmaps>, Held<LearnedGround>> learned;
    Memo<LayerArea::Inputs, Held<LayerArea>> area;
    Memo<std::pair<Held<Heightfield>, LayerBorders>, Held<LayerGround>> ground;
    Memo<std::tuple<Held<MarkupRaster>, bool, Held<DetailMap>>, MarkupRaster> distanceZones;
    Memo<std::tuple<std::vector<Held<StageResult>>, LayerRockRules, Hash>, Shared<Placement>> rocks;
    /// The rocks of this layer and those before it, and their hash.
    Memo<std::tuple<Held<Library>, std::vector<Shared<Placement>>>,
         std::pair<Held<IndexedRocks>, Hash>>
        rocksSoFar;
};

struct LevelEvaluator::LevelCache {
    Memo<std::tuple<Held<Heightfield>, Detail, std::vector<Road>, Held<MaskBitmap>>,
         Held<DetailMap>>
        detail;
    Memo<std::pair<Held<Heightfield>, std::vector<Polyline>>, Held<LockedGround>> lockedGround;
};

LevelEvaluator::LevelEvaluator() : level_(std::make_unique<LevelCache>()) {}

LevelEvaluator::~LevelEvaluator() = default;

LevelEvaluator::LayerCache& LevelEvaluator::cacheOf(const Layer& layer) {
    if (!layers_.contains(layer.id)) {
        layers_[layer.id] = std::make_unique<LayerCache>();
        setCacheBytes(cacheBytes_);
    }
    return *layers_[layer.id];
}

Evaluator& LevelEvaluator::evaluatorOf(const Layer& layer) {
    return cacheOf(layer).evaluator;
}

void LevelEvaluator::setCacheBytes(std::size_t bytes) {
    cacheBytes_ = bytes;
    for (const auto& [id, cache] : layers_) {
        cache->evaluator.setCacheBytes(bytes / layers_.size());
    }
}

std::size_t LevelEvaluator::cachedBytes() const {
    std::size_t bytes = 0;
    for (const auto& [id, cache] : layers_) {
        bytes += cache->evaluator.cachedBytes();
    }
    return bytes;
}

std::shared_ptr<const DetailMap> LevelEvaluator::detailOf(const Scene& scene, const Level& level,
                                                          const CancelFlag& cancel) {
    const std::vector<Road> roads = level.detail.followsRoads ? level.roads : std::vector<Road>();
    return level_->detail.get({scene.terrain, level.detail, roads, level.importance}, [&] {
        return DetailMap::of(*scene.terrain, level.detail, roads, level.importance.get(), cancel);
    });
}

LayerSurvey LevelEvaluator::survey(const Scene& scene, const Level& level, std::size_t layer,
                                   const CancelFlag& cancel) {
    const Layer& own = level.layers[layer];
    const LayerBitmaps& bitmaps = level.bitmaps[layer];
    LayerCache& cache = cacheOf(own);
    LayerSurvey found;
    if (own.learning.isInUse()) {
        Learning examples = own.learning;
        examples.use = {}; // The forest is the same for every use.
        found.learned = cache.learned.get({scene.terrain, examples, bitmaps.examples}, [&] {
            return std::make_shared<const LearnedGround>(
                learnGround(*scene.terrain, examples, bitmaps.examples, cancel));
        });
    }
    const Held<DetailMap> detail = detailOf(scene, level, cancel);
    found.detail = own.followsDetail ? detail : nullptr;

    double largest = 0;
    for (const Layer& other : std::span(level.layers).first(layer + 1)) {
        if (own.dressesFaces() && other.dressesFaces()) {
            largest = std::max(
                largest, other.rockSize * (detail && other.followsDetail ? detail->farSize() : 1));
        }
    }
    const LayerArea::Inputs inputs{scene.terrain,
                                   own.place,
                                   own.place.zones.empty() ? nullptr : scene.markupRaster,
                                   bitmaps.mask,
                                   hasLearned(found) ? found.learned : nullptr,
                                   static_cast<float>(own.rockSize),
                                   static_cast<float>(layerBorderWidth * largest)};
    found.area =
        cache.area.get(inputs, [&] { return std::make_shared<const LayerArea>(inputs, cancel); });
    return found;
}

LayerBorders LevelEvaluator::bordersOf(const Scene& scene, const Level& level, std::size_t layer,
                                       const CancelFlag& cancel) {
    const Layer& own = level.layers[layer];
    const LayerSurvey ownSurvey = survey(scene, level, layer, cancel);
    LayerBorders borders{ownSurvey.area, own.place.isLimited() || hasLearned(ownSurvey),
                         hasLearned(ownSurvey) && own.learning.use == LearnedUse::Replace};
    const bool claims = borders.isLimited && own.place.takesGround;
    for (std::size_t index = 0; index < level.layers.size() && own.dressesFaces(); ++index) {
        const Layer& other = level.layers[index];
        if (index == layer || !other.dressesFaces()) {
            continue;
        }
        const LayerSurvey otherSurvey = survey(scene, level, index, cancel);
        const bool otherClaims =
            other.place.takesGround && (other.place.isLimited() || hasLearned(otherSurvey));
        if (index < layer && claims) {
            borders.yieldedBy.push_back(otherSurvey.area);
        } else if (index < layer && otherClaims) {
            borders.earlierClaims.push_back(otherSurvey.area);
        } else if (otherClaims) {
            borders.laterClaims.push_back({otherSurvey.area, level.isLocked(other)});
        }
    }
    return borders;
}

std::shared_ptr<const MarkupRaster>
LevelEvaluator::rasterOf(const Scene& scene, const Layer& layer,
                         const std::shared_ptr<const DetailMap>& detail) {
    Held<MarkupRaster> raster = scene.markupRaster;
    if (raster && !layer.followsZones) {
        auto plain = std::make_shared<MarkupRaster>(*raster);
        for (Zone& zone : plain->zones) {
            zone = {zone.name, {}, {}};
        }
        raster = std::move(plain);
    }
    if (!detail || !layer.dressesFaces() || !DetailMap::fitsIn(raster.get())) {
        return raster;
    }
    auto parted = std::make_shared<MarkupRaster>(
        cacheOf(layer).distanceZones.get({scene.markupRaster, layer.followsZones, detail}, [&] {
            return detail->withDistanceZones(*scene.terrain, raster.get());
        }));
    detail->sizeDistanceZones(*parted, layer.rockSize);
    return parted;
}

Scene LevelEvaluator::sceneOf(const Scene& scene, const Level& level, std::size_t layer,
                              const CancelFlag& cancel) {
    const Layer& own = level.layers[layer];
    Scene ofLayer = scene;
    ofLayer.layer = own.id;
    ofLayer.rockSize = own.rockSize;
    ofLayer.seed = own.seed;
    ofLayer.prefabRules = prefabRulesOfLayer(scene, own);
    ofLayer.markupRaster = rasterOf(scene, own, survey(scene, level, layer, cancel).detail);
    if (scene.area) {
        const auto zones =
            scene.markupRaster ? std::span(scene.markupRaster->zones) : std::span<const Zone>();
        const LevelReach reach =
            reachOf(level.layers, {scene.terrain->exactCellSize(), *scene.library, zones,
                                   level.detail, scene.edits || !level.locks.empty()});
        ofLayer.dressedCells = grown(*scene.area, reach.dressed[layer]);
    }
    if (scene.edits && level.layers.size() > 1) {
        setEdits(ofLayer, editsOfLayer(*scene.edits, level, layer));
    }
    LayerBorders borders = bordersOf(scene, level, layer, cancel);
    borders.laterClaims.clear(); // They take rocks away afterwards, and so recompute nothing.
    ofLayer.layerGround = cacheOf(own).ground.get(
        {scene.terrain, borders}, [&] { return borders.ground(*scene.terrain, cancel); });
    return ofLayer;
}

Shared<Placement> LevelEvaluator::keptRocks(const Scene& scene, const Level& level,
                                            std::size_t layer, const Evaluation& evaluation,
                                            const CancelFlag& cancel) {
    std::vector<Polyline> outlines;
    for (const LoadedLock& loaded : level.locks) {
        if (!loaded.lock.outline.points().empty()) {
            outlines.push_back(loaded.lock.outline);
        }
    }
    LayerRockRules rules{
        bordersOf(scene, level, layer, cancel),
        level.bitmaps[layer].thinning,
        survey(scene, level, layer, cancel).detail,
        level.locks,
        level_->lockedGround.get(
            {scene.terrain, outlines},
            [&] { return std::make_shared<const LockedGround>(*scene.terrain, outlines, cancel); }),
        {},
        layer == 0};
    for (const Layer& other : level.layers) {
        if (other.id != level.layers[layer].id) {
            rules.otherLayers.push_back(other.id);
        }
    }
    std::vector<Held<StageResult>> ran;
    std::ranges::copy_if(evaluation.stages, std::back_inserter(ran), &StageResult::ran);
    return cacheOf(level.layers[layer])
        .rocks.get({ran, rules, evaluation.scene.earlierRocksHash},
                   [&] { return rocksOfLayer(evaluation, rules, cancel); });
}

Dressing LevelEvaluator::evaluate(const Scene& scene, const Level& level, const CancelFlag& cancel,
                                  const Progress& progress) {
    std::erase_if(layers_, [&](const auto& entry) {
        return std::ranges::count(level.layers, entry.first, &Layer::id) == 0;
    });
    setCacheBytes(cacheBytes_);
    std::vector<DressedLayer> dressed;
    std::vector<Shared<Placement>> rocksSoFar;
    for (std::size_t index = 0; index < level.layers.size(); ++index) {
        const Layer& layer = level.layers[index];
        Scene ofLayer = sceneOf(scene, level, index, cancel);
        if (index > 0) {
            std::tie(ofLayer.earlierRocks, ofLayer.earlierRocksHash) =
                cacheOf(level.layers[index - 1]).rocksSoFar.get({scene.library, rocksSoFar}, [&] {
                    const Shared<Placement> rocks = mergedRocks(rocksSoFar);
                    Hash hash = 0;
                    for (const Placement& rock : *rocks) {
                        hash += hashOf(hashOfPose(rock), rock.role);
                    }
                    return std::pair(std::make_shared<const IndexedRocks>(
                                         scene.library, rocks, level.layers.front().rockSize),
                                     hash);
                });
        }
        DressedLayer& own = dressed.emplace_back(DressedLayer{
            layer.name, {}, nullptr, isShownAmong(level.layers, layer), layer.dressesFaces()});
        try {
            own.evaluation = evaluatorOf(layer).evaluate(ofLayer, recipeToRun(level, layer), cancel,
                                                         [&](const Evaluation& soFar) {
                                                             if (progress) {
                                                                 progress(index, soFar);
                                                             }
                                                         });
        } catch (const Error& error) {
            throw Error((level.layers.size() > 1 ? layer.name + '/' : "") + error.what());
        }
        own.rocks = rocksInArea(
            scene, rocksSoFar.emplace_back(keptRocks(scene, level, index, own.evaluation, cancel)));
        const LayerSurvey surveyed = survey(scene, level, index, cancel);
        own.area = surveyed.area;
        if (layer.learning.isInUse() && !hasLearned(surveyed)) {
            own.warnings.push_back(Message::tr("it needs examples both of rock and of bare ground, "
                                               "and follows the slope until it has them"));
        }
        if (index > 0 && own.rocks->empty() && own.evaluation.warnings().empty()) {
            own.warnings.push_back(Message::tr(
                "it has no rocks; the layers before it may have dressed all of its ground"));
        }
    }
    return {std::move(dressed), level.locks};
}

} // namespace scarp
