#include "core/placement/rubble/scatter_stones.h"

#include "core/geometry/noise.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rubble/resting_stone.h"
#include "core/sites/face_distance.h"

#include <map>

namespace scarp {
namespace {

// Where stones gather. A low face sheds none, and a tall one the full amount.
constexpr float lowFace = 2;     ///< Rock sizes.
constexpr float tallFace = 9;    ///< Rock sizes.
constexpr float fallInGully = 2; ///< Times the amount, besides it.

/// A number at either end of the gather setting.
struct Gathering {
    float scattered;
    float heaped;
};

constexpr Gathering chuteNarrowness{2, 6};       ///< The power of the noise that picks the chutes.
constexpr Gathering smallestStone{-1.2F, -0.7F}; ///< The logarithm of its share of the stone size.
constexpr Gathering stoneLift{0.1F, -0.05F};     ///< Of its middle over the ground, in thicknesses.

constexpr float footSquare = 0.6F; ///< Rock sizes: see Foot.

/// Sums over the foot of a cliff within one square of the map, each cell weighted by its length.
/// Stones come from these, and so stay where they are when the foot moves by a cell.
struct Foot {
    float length = 0; ///< Metres.
    float fall = 0;   ///< Metres of foot that would shed as much at the usual amount.
    Vec2 places = Vec2::Zero();
    Vec2 downhills = Vec2::Zero();
    Formation formation;
};

class Scatterer {
public:
    Scatterer(const StoneSurroundings& surroundings, const RubbleRules& rules, int zone)
        : scene_(surroundings.scene), terrain_(*scene_.terrain), surroundings_(surroundings),
          rules_(rules), rockSize_(static_cast<float>(scene_.rockSizeIn(zone))),
          prefabs_(stonePrefabsOf(scene_, zone)) {}

    std::vector<Placement> below(const Region& region, const RegionFormations* parted,
                                 const CancelFlag& cancel) const {
        const std::vector<float>& toLip = faceDistances(region, terrain_, cancel).toLip;
        std::map<Hash, Foot> feet;
        for (int index = 0; index < region.size(); ++index) {
            const Cell cell = region.cells[index];
            const Vec2 downhill = -terrain_.gradient(cell).normalized();
            float toe = 0; // Metres of foot that the cell has.
            for (int side = 0; side < 4; ++side) {
                if (region.neighbours[index][side] == noCell) {
                    toe += terrain_.cellSize() * std::max(0.0F, outwardOf(side).dot(downhill));
                }
            }
            const Formation formation = toe > 0 && parted != nullptr
                                            ? parted->formations[parted->formationOfCell[index]]
                                            : Formation();
            if (toe > 0 && (formation.id == 0 || formation.coverageDraw < rules_.coverage)) {
                const float prominence =
                    parted != nullptr ? parted->prominenceOfCell[index] : usualProminence;
                const Vec2 place = onMap(terrain_.centre(cell));
                const auto square = ((terrain_.datumPlace() + place.cast<double>()) / footLength())
                                        .array()
                                        .floor()
                                        .cast<std::int64_t>()
                                        .eval();
                Foot& foot = feet[hashOf(square.x(), square.y(), rules_.seed)];
                foot.formation = formation;
                foot.length += toe;
                foot.fall += toe * fallOf(toLip[index] / rockSize_, prominence);
                foot.places += toe * (place + downhill * terrain_.cellSize() / 2);
                foot.downhills += toe * downhill;
            }
        }
        std::vector<Placement> stones;
        for (const auto& [id, foot] : feet) {
            cancel.throwIfCancelled();
            shed(stones, scene_.drawAt(terrain_.onGround(foot.places / foot.length), id), foot);
        }
        return stones;
    }

private:
    float gathered(Gathering value) const {
        return std::lerp(value.scattered, value.heaped, rules_.gather);
    }

    /// How many times the usual amount comes down a face that is `height` rock sizes high.
    float fallOf(float height, float prominence) const {
        const float tallness = std::clamp((height - lowFace) / (tallFace - lowFace), 0.0F, 1.0F);
        const float gully = std::max(0.0F, 1 - prominence / usualProminence);
        return gathered({std::min(1.0F, height), tallness * (1 + fallInGully * gully * gully)});
    }

    float footLength() const { return std::max(terrain_.cellSize(), footSquare * rockSize_); }

    void shed(std::vector<Placement>& stones, Hash footId, const Foot& sums) const {
        const Vec2 foot = sums.places / sums.length;
        const Vec2 downhill = sums.downhills.normalized();
        // Stones come down in chutes, and each chute spreads into a fan.
        const float chute = evenNoise(foot / (1.5F * rockSize_), rules_.seed);
        const float narrowness = gathered(chuteNarrowness);
        const float inChute = (narrowness + 1) * std::pow(chute, narrowness); // 1 on average.
        const float expected = rules_.amount * inChute * sums.fall / rockSize_;
        const int count = static_cast<int>(expected + unitFloat(footId));
        for (int stone = 0; stone < count; ++stone) {
            const Hash id = hashOf(footId, stone);
            Random random(id);
            const float out = std::pow(random.uniform(), 1.6F);
            const Vec2 heading = Eigen::Rotation2Df(random.between(-0.6F, 0.6F)) * downhill;
            const Vec2 aside = Vec2(-downhill.y(), downhill.x()) * random.between(-0.5F, 0.5F);
            const Vec2 place = foot + aside * std::min(sums.length, footLength()) +
                               heading * (out * chute * rules_.reach);
            const float length = rules_.size * (1 - 0.5F * out) *
                                 std::exp(random.between(gathered(smallestStone), 0.3F));
            if (const auto lying = laid(id, sums.formation, place, length, random)) {
                stones.push_back(*lying);
            }
        }
    }

    /// Among those of the formation's family.
    std::optional<int> prefabFor(Hash id, const Formation& formation, float length) const {
        std::vector<int> suited = prefabs_;
        std::erase_if(suited, [&](int prefab) {
            return !surroundings_.matcher.suits(prefab, formation) ||
                   length / (*scene_.library)[prefab]->shape.bounds().sizes().maxCoeff() >
                       rules_.maxScale;
        });
        return drawStonePrefab(scene_, suited, id, length);
    }

    std::optional<Placement> laid(Hash id, const Formation& formation, const Vec2& place,
                                  float length, Random& random) const {
        const std::optional<int> picked = prefabFor(id, formation, length);
        if (!picked || !isOnMap(terrain_, place) ||
            !(terrain_.groundAt(place).gradient.norm() < std::tan(rules_.steepSlope))) {
            return std::nullopt;
        }
        const Placement stone = restingStone(
            scene_,
            {.id = id, .prefab = *picked, .role = RockRole::Rubble, .formation = formation.id},
            {place, length, gathered(stoneLift)}, random);
        const RockVolume volume(*(*scene_.library)[stone.prefab], stone);
        return restsOnGround(volume, terrain_) &&
                       !surroundings_.cellClasses.trespass(volume, terrain_)
                   ? std::optional(stone)
                   : std::nullopt;
    }

    const Scene& scene_;
    const Heightfield& terrain_;
    const StoneSurroundings& surroundings_;
    const RubbleRules& rules_;
    float rockSize_;
    std::vector<int> prefabs_;
};

} // namespace

std::vector<Placement> scatterStones(const Region& region, const RegionFormations* formations,
                                     const StoneSurroundings& surroundings,
                                     const RubbleRules& rules, const CancelFlag& cancel) {
    return Scatterer(surroundings, rules, region.zone()).below(region, formations, cancel);
}

} // namespace scarp
