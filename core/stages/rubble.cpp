#include "core/geometry/face_distance.h"
#include "core/geometry/noise.h"
#include "core/seating/ground.h"
#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

#include <unordered_set>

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

class Scatterer {
public:
    explicit Scatterer(const StageInput& input)
        : scene_(input.scene), terrain_(*input.scene.terrain),
          settings_(table().read(input.values)), rockSize_(static_cast<float>(scene_.rockSize)),
          steepRise_(std::tan(radians(input.before.steepSlope))),
          seed_(hashOf(scene_.seed, hashText("rubble"))) {
        for (std::size_t rock = 0; input.before.rocks && rock < input.before.rocks->size();
             ++rock) {
            const Placement& placement = (*input.before.rocks)[rock];
            usedIds_.insert(placement.id);
            const Body& body =
                bodies_.emplace_back(*(*scene_.library)[placement.prefab], placement);
            centres_.push_back(body.centre);
            widestReach_ = std::max(widestReach_, onMap(body.reach()).maxCoeff());
        }
        index_ = PointIndex(centres_, rockSize_);
    }

    std::vector<Placement> below(const Region& region) const {
        const std::vector<float> toLip = faceDistances(region, terrain_).toLip;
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
            while (usedIds_.contains(id)) { // By an earlier rubble stage.
                id = hashOf(id);
            }
            Random random(id);
            const float out = std::pow(random.uniform(), 1.6F);
            const Vec2 heading = Eigen::Rotation2Df(random.between(-0.6F, 0.6F)) * downhill;
            const Vec2 aside = Vec2(-downhill.y(), downhill.x()) * random.between(-0.5F, 0.5F);
            const Vec2 place = foot + (downhill / 2 + aside) * terrain_.cellSize() +
                               heading * (out * chute * scene_.units().metres(settings_.reach));
            const float length = scene_.units().metres(settings_.size) * (1 - 0.5F * out) *
                                 std::exp(random.between(-1.2F, 0.3F));
            if (const auto lying = laid(id, place, length, random)) {
                stones.push_back(*lying);
            }
        }
    }

    std::optional<Placement> laid(Hash id, const Vec2& place, float length, Random& random) const {
        const GroundPoint ground = terrain_.groundAt(place);
        if (!isOnMap(terrain_, place) || !(ground.gradient.norm() < steepRise_)) {
            return std::nullopt;
        }
        Placement stone{id, static_cast<int>(scramble(id) % scene_.library->size())};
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

        const Body body(prefab, stone);
        bool hidden = false;
        index_.forNear(body.centre, widestReach_,
                       [&](int rock) { hidden = hidden || bodies_[rock].contains(body.centre); });
        const bool rests = undergroundShare(body, terrain_) >= leastUnderground;
        return rests && !hidden && !trespasses(body, scene_) ? std::optional(stone) : std::nullopt;
    }

    static Quat turnBetween(const Vec3& from, const Vec3& to) {
        const Vec3 axis = from.cross(to);
        return Quat(
            Eigen::AngleAxisf(std::atan2(axis.norm(), from.dot(to)),
                              axis.norm() > 1e-6F ? axis.normalized() : from.unitOrthogonal()));
    }

    const Scene& scene_;
    const Heightfield& terrain_;
    Settings settings_;
    float rockSize_;
    float steepRise_;
    Hash seed_;
    std::unordered_set<Hash> usedIds_;
    std::vector<Body> bodies_;
    std::vector<Vec3> centres_;
    float widestReach_ = 0;
    PointIndex index_;
};

StageOutput run(const StageInput& input) {
    refuseTooManyRocks(input);
    const Scatterer scatterer(input);
    const std::vector<Region>& regions = *input.before.regions;
    std::vector<Placement> rocks =
        parallelConcat(regions.size(), input.cancel,
                       [&](std::size_t region) { return scatterer.below(regions[region]); });
    const std::size_t stones = rocks.size();
    if (input.before.rocks) {
        rocks.insert(rocks.end(), input.before.rocks->begin(), input.before.rocks->end());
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
            .needs = {Product::Regions},
            .reads = {Product::Rocks},
            .makes = {Product::Rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = paintRocks};
}

} // namespace scarp::stages::rubble
