#include "core/geometry/noise.h"
#include "core/placement/matching/match.h"
#include "core/placement/matching/matcher.h"
#include "core/placement/rock_index.h"
#include "core/placement/rocks.h"
#include "core/placement/seating/seating.h"
#include "core/sites/face_distance.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::rubble {
namespace {

struct Settings {
    double amount = 6;
    Length size = inRocks(0.36);
    Length reach = inRocks(1.6);
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::amount,
         {"amount",
          QT_TRANSLATE_NOOP("Declarations", "Amount"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How many stones fall along one rock size of a tall cliff's foot."),
          QT_TRANSLATE_NOOP("Declarations", "stones"),
          {0, 100},
          {0, 30}}},
        {&Settings::size,
         {"size",
          QT_TRANSLATE_NOOP("Declarations", "Stone size"),
          QT_TRANSLATE_NOOP("Declarations", "The length of the larger stones; most are smaller."),
          "",
          positiveSize,
          {0.03, 0.8}}},
        {&Settings::reach,
         {"reach",
          QT_TRANSLATE_NOOP("Declarations", "Reach"),
          QT_TRANSLATE_NOOP("Declarations", "How far the fans spread from the foot."),
          "",
          anySize,
          {0.1, 4}}}};
    return parameters;
}

/// What stones must keep clear of.
struct Surroundings {
    std::span<const Placement> rocks; ///< Sorted by id.
    RockIndex index;
    const CellClassMap& cellClasses;
};

class Scatterer {
public:
    Scatterer(const StageInput& input, const Surroundings& surroundings, int zone)
        : scene_(input.scene), terrain_(*input.scene.terrain), surroundings_(surroundings),
          cellClasses_(surroundings.cellClasses.ofZone(zone)),
          settings_(table().read(input.values)), units_(scene_.units(zone)),
          rockSize_(static_cast<float>(units_.rockSize)),
          steepRise_(std::tan(radians(steepSlopeOf(input.before)))),
          seed_(hashOf(scene_.seed, hashText("rubble"))) {
        if (const MatchRules* rules = input.before.find(products::matchRules)) {
            maxScale_ = rules->maxScale;
        }
        for (int prefab = 0; prefab < std::ssize(*scene_.library); ++prefab) {
            if (isOnOffer(scene_, prefab, zone) && scene_.prefabRulesOf(prefab).roles.rubble &&
                !(*scene_.library)[prefab]->isAssembly()) {
                prefabs_.push_back(prefab);
            }
        }
    }

    std::vector<Placement> below(const Region& region, const CancelFlag& cancel) const {
        const std::vector<float> toLip = faceDistances(region, terrain_, cancel).toLip;
        std::vector<Placement> stones;
        for (int index = 0; index < region.size(); ++index) {
            const Cell cell = region.cells[index];
            const Vec2 downhill = -terrain_.gradient(cell).normalized();
            float toe = 0; // Metres of foot that the cell has.
            for (int side = 0; side < 4; ++side) {
                if (region.neighbours[index][side] == noCell) {
                    toe += terrain_.cellSize() * std::max(0.0F, outwardOf(side).dot(downhill));
                }
            }
            if (toe > 0) {
                cancel.throwIfCancelled();
                shed(stones, cell, downhill, toe * std::min(1.0F, toLip[index] / rockSize_));
            }
        }
        return stones;
    }

private:
    void shed(std::vector<Placement>& stones, Cell cell, const Vec2& downhill, float toe) const {
        const Vec2 foot = onMap(terrain_.centre(cell));
        // Stones come down in chutes, and each chute spreads into a fan.
        const float chute = evenNoise(foot / (1.5F * rockSize_), seed_);
        const float expected =
            static_cast<float>(settings_.amount) * 3 * chute * chute * toe / rockSize_;
        const int count = static_cast<int>(expected + unitFloat(hashOf(cell.place(), seed_)));
        for (int stone = 0; stone < count; ++stone) {
            Hash id = hashOf(cell.place(), seed_, stone);
            while (std::ranges::binary_search(surroundings_.rocks, id, {},
                                              &Placement::id)) { // By an earlier rubble stage.
                id = hashOf(id);
            }
            Random random(id);
            const float out = std::pow(random.uniform(), 1.6F);
            const Vec2 heading = Eigen::Rotation2Df(random.between(-0.6F, 0.6F)) * downhill;
            const Vec2 aside = Vec2(-downhill.y(), downhill.x()) * random.between(-0.5F, 0.5F);
            const Vec2 place = foot + (downhill / 2 + aside) * terrain_.cellSize() +
                               heading * (out * chute * units_.metres(settings_.reach));
            const float length = units_.metres(settings_.size) * (1 - 0.5F * out) *
                                 std::exp(random.between(-1.2F, 0.3F));
            if (const auto lying = laid(id, place, length, random)) {
                stones.push_back(*lying);
            }
        }
    }

    /// By weight, among those whose size range allows it.
    std::optional<int> prefabFor(Hash id, float length) const {
        std::optional<int> picked;
        double total = 0;
        for (const int prefab : prefabs_) {
            const PrefabRules& prefabRules = scene_.prefabRulesOf(prefab);
            if (length >= prefabRules.smallest.value_or(length) &&
                length <= prefabRules.largest.value_or(length) &&
                length / (*scene_.library)[prefab]->shape.bounds().sizes().maxCoeff() <=
                    maxScale_) {
                total += prefabRules.weight;
                const Hash name = hashText((*scene_.library)[prefab]->name);
                picked =
                    unitFloat(hashOf(id, name, 1)) * total < prefabRules.weight ? prefab : picked;
            }
        }
        return picked;
    }

    std::optional<Placement> laid(Hash id, const Vec2& place, float length, Random& random) const {
        const GroundPoint ground = terrain_.groundAt(place);
        const std::optional<int> picked = prefabFor(id, length);
        if (!picked || !isOnMap(terrain_, place) || !(ground.gradient.norm() < steepRise_)) {
            return std::nullopt;
        }
        Placement stone{.id = id, .prefab = *picked, .role = RockRole::Rubble};
        const Prefab& prefab = *(*scene_.library)[stone.prefab];
        const Vec3 sizes = prefab.shape.bounds().sizes();
        // A fallen stone rests on its broad side, or on its opening.
        int thinnest = 0;
        sizes.minCoeff(&thinnest);
        const Vec3 base = prefab.shape.opening().value_or(-Vec3::Unit(thinnest));
        const float spin = random.between(0, 2 * pi);
        const float tipX = random.between(-0.3F, 0.3F);
        const Vec3 up = normalOf(ground.gradient + Vec2(tipX, random.between(-0.3F, 0.3F)));
        stone.rotation = (Quat(Eigen::AngleAxisf(spin, up)) * turnBetween(base, -up)).normalized();
        stone.scale.setConstant(length / sizes.maxCoeff());
        stone.position = terrain_.onGround(place) - stone.place(prefab.shape.bounds().center());
        stone.position.y() += 0.1F * stone.scale.x() * sizes.minCoeff();

        const RockVolume volume(prefab, stone);
        bool hidden = false;
        surroundings_.index.forTouching(Eigen::AlignedBox2f(onMap(volume.centre)), [&](int rock) {
            hidden = hidden || surroundings_.index.volume(rock).contains(volume.centre);
        });
        const bool rests = undergroundShare(volume, terrain_) >= leastUnderground;
        return rests && !hidden && !cellClasses_.trespass(volume, terrain_) ? std::optional(stone)
                                                                            : std::nullopt;
    }

    static Quat turnBetween(const Vec3& from, const Vec3& to) {
        const Vec3 axis = from.cross(to);
        return Quat(
            Eigen::AngleAxisf(std::atan2(axis.norm(), from.dot(to)),
                              axis.norm() > 1e-6F ? axis.normalized() : from.unitOrthogonal()));
    }

    const Scene& scene_;
    const Heightfield& terrain_;
    const Surroundings& surroundings_;
    CellClasses cellClasses_;
    Settings settings_;
    Units units_;
    float rockSize_;
    float steepRise_;
    Hash seed_;
    float maxScale_ = noScaleLimit;
    std::vector<int> prefabs_;
};

StageOutput run(const StageInput& input) {
    refuseTooManyRocks(input);
    const Scene& scene = input.scene;
    const Results& before = input.before;
    std::optional<CellClassMap> ownClasses;
    const auto standing = before.has(products::rocks) ? std::span(before.at(products::rocks))
                                                      : std::span<const Placement>();
    const Surroundings surroundings{
        standing, RockIndex(*scene.library, standing, scene.rockSize),
        before.has(products::seating)
            ? before.at(products::seating).cellClasses
            : ownClasses.emplace(scene, before, std::vector<ZoneDistances>(scene.zoneCount()),
                                 input.cancel)};
    std::vector<Placement> rocks =
        parallelConcat(before.at(products::regions).size(), input.cancel, [&](std::size_t index) {
            const Region& region = before.at(products::regions)[index];
            return Scatterer(input, surroundings, region.zone()).below(region, input.cancel);
        });
    const std::size_t stones = rocks.size();
    if (input.before.has(products::rocks)) {
        rocks.insert(rocks.end(), input.before.at(products::rocks).begin(),
                     input.before.at(products::rocks).end());
    }
    StageOutput output = withRocks(input, std::move(rocks));
    output.items = stones;
    return output;
}

} // namespace

StageType type() {
    return {.id = "rubble",
            .label = QT_TRANSLATE_NOOP("Declarations", "Rubble"),
            .help = QT_TRANSLATE_NOOP(
                "Declarations", "Adds small stones that fan out from the foot of the cliffs."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "stones"),
            .needs = {&products::regions},
            .reads = {&products::rocks},
            .makes = {&products::rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = drawRocks};
}

} // namespace scarp::stages::rubble
