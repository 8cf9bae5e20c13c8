#include "core/placement/edging/stone_clusters.h"

#include "core/geometry/noise.h"
#include "core/placement/rock_index.h"
#include "core/placement/rubble/resting_stone.h"
#include "core/placement/seating/cell_class_map.h"

namespace scarp {
namespace {

constexpr float gapLength = 4;         ///< Rock sizes over which the line turns from bare to rich.
constexpr float poorestCluster = 0.4F; ///< Times the usual count. The richest has 2 less this.
constexpr float leaderSpread = 0.35F;  ///< The logarithm of how far leaders differ in size.
constexpr float smallestFollower = 0.24F; ///< Of its leader's length.
constexpr float largestFollower = 0.72F;
constexpr float strayShare = 0.33F;
constexpr float strayShrinking = 0.7F;
// Between the middles of two stones of a cluster, in their half lengths together.
constexpr float nearestFollower = 0.8F;
constexpr float farthestFollower = 1.9F;
constexpr float crowdingToLine = 1.6F; ///< The power that draws stones to the near side of a band.
constexpr float edgingLift = 0.04F;    ///< Thicknesses.
constexpr int triesPerStone = 6;

/// A stone of a cluster, in metres along the run and out from the near side of its band.
struct BandStone {
    Vec2 place;
    float length;
};

BandStone followerIn(const std::vector<BandStone>& cluster, float length, Random& random) {
    const float draw = random.uniform();
    const BandStone& other =
        cluster[static_cast<std::size_t>(draw * draw * static_cast<float>(cluster.size()))];
    const float heading = random.between(0, 2 * pi);
    const float apart =
        std::lerp(nearestFollower, farthestFollower, std::pow(random.uniform(), 2.0F));
    return {other.place +
                Vec2(std::cos(heading), std::sin(heading)) * (apart * (other.length + length) / 2),
            length};
}

bool isCrowdedIn(const std::vector<BandStone>& cluster, const BandStone& stone) {
    return std::ranges::any_of(cluster, [&](const BandStone& other) {
        return (other.place - stone.place).norm() <
               nearestFollower * (other.length + stone.length) / 2;
    });
}

} // namespace

/// The ground beside a run on which its stones lie.
class ClusterMaker::Band {
public:
    Band(const EdgeLine& line, const LineSegment& run) : line_(line), run_(run) {}

    float length() const { return std::max(run_.length, std::numeric_limits<float>::min()); }

    /// `metres` runs along the line, and `left` is square to it.
    Vec2 placeAt(float metres, float left) const {
        constexpr int reach = 2;
        const float vertices = metres / length() * static_cast<float>(run_.end - run_.begin);
        const int vertex =
            run_.begin + static_cast<int>(std::floor(std::clamp(vertices, -1e8F, 1e8F)));
        const Vec2 way = onMap(line_.at(vertex + 1) - line_.at(vertex));
        return onMap(line_.at(vertex)) + way * (vertices - std::floor(vertices)) +
               leftOf(onMap(line_.at(vertex + 1 + reach) - line_.at(vertex - reach))).normalized() *
                   left;
    }

    /// A stone beside a road has all its length off it.
    Vec2 placeOf(const BandStone& stone) const {
        return placeAt(stone.place.x(),
                       side * (start + stone.place.y() + (isBesideRoad ? stone.length / 2 : 0)));
    }

    /// Whether the way from the line to a stone climbs or drops more than a slope and its length.
    bool isAcrossCliff(const Heightfield& terrain, const BandStone& stone, float slope) const {
        const Vec3 way =
            terrain.onGround(placeOf(stone)) - terrain.onGround(placeAt(stone.place.x(), 0));
        return std::abs(way.y()) > std::tan(slope) * onMap(way).norm() + stone.length;
    }

    /// 1 if the ground `metres` to the left is the higher, and else -1.
    float uphillSide(const Heightfield& terrain, float metres) const {
        float rise = 0;
        for (const float share : {0.2F, 0.5F, 0.8F}) {
            rise += terrain.heightAt(placeAt(share * length(), metres)) -
                    terrain.heightAt(placeAt(share * length(), -metres));
        }
        return rise < 0 ? -1 : 1;
    }

    float side = 1;  ///< 1 for the left, and -1 for the right.
    float start = 0; ///< Metres from the line to the near side.
    bool isBesideRoad = false;
    bool isAstride = false;

private:
    const EdgeLine& line_;
    const LineSegment& run_;
};

ClusterMaker::ClusterMaker(const Scene& scene, const EdgingRules& rules)
    : scene_(scene), rules_(rules), rockSize_(static_cast<float>(scene.rockSize)),
      prefabs_(stonePrefabsOf(scene, 0)),
      roads_(scene.guides ? std::span(scene.guides->roads) : std::span<const GuideLine>(),
             rockSize_) {}

std::vector<Placement> ClusterMaker::stonesOf(const EdgeLine& line, const LineKind& kind,
                                              const LineSegment& run) const {
    const Heightfield& terrain = *scene_.terrain;
    Band band(line, run);
    band.isBesideRoad = kind.halfWidth > 0;
    band.isAstride = rules_.side == EdgingSide::Both && !band.isBesideRoad;
    band.start = kind.halfWidth + rules_.offset - (band.isAstride ? rules_.width / 2 : 0);
    const float uphill = band.uphillSide(terrain, kind.halfWidth + terrain.cellSize());
    const std::array sides{uphill, 1.0F, -1.0F, uphill, -uphill};
    band.side = sides.at(static_cast<std::size_t>(rules_.side));

    const float farthest = band.start + farthestFromCliff * rockSize_;
    while (kind.isOfCliff && !band.isAstride && scene_.earlierRocks && band.start < farthest &&
           scene_.earlierRocks->index().contains(
               terrain.onGround(band.placeOf({{band.length() / 2, 0}, 0})) +
               Vec3::UnitY() * rules_.size / 4)) {
        band.start += rockSize_ / 2;
    }

    std::vector<Placement> stones;
    const auto add = [&] {
        const Vec3 middle = terrain.onGround(band.placeOf({{band.length() / 2, 0}, 0}));
        addCluster(stones, band, scene_.drawAt(middle, hashOf(run.id, rules_.seed, band.side > 0)));
    };
    add();
    if (rules_.side == EdgingSide::Both && band.isBesideRoad) {
        band.side = -band.side;
        add();
    }
    return stones;
}

void ClusterMaker::addCluster(std::vector<Placement>& stones, const Band& band, Hash id) const {
    const float draw = evenNoise(band.placeAt(band.length() / 2, 0) / (gapLength * rockSize_),
                                 hashOf(rules_.seed, band.isBesideRoad && band.side > 0));
    if (draw <= rules_.gaps) {
        return;
    }
    const float richness =
        std::lerp(poorestCluster, 2 - poorestCluster, (draw - rules_.gaps) / (1 - rules_.gaps));
    const auto count = static_cast<int>(
        rules_.density * richness * band.length() / rockSize_ / (1 - rules_.gaps) + unitFloat(id));
    const float leader = rules_.size * std::sqrt(richness) *
                         std::exp(Random(id).between(-leaderSpread, leaderSpread));

    std::vector<BandStone> cluster;
    for (int index = 0; index < count; ++index) {
        const Hash stoneId = hashOf(id, index);
        Random random(stoneId);
        const bool isStray = !cluster.empty() && random.uniform() < strayShare;
        const float share =
            std::lerp(smallestFollower, largestFollower, std::pow(random.uniform(), 2.0F));
        const float length = leader * (index == 0 ? 1 : share) * (isStray ? strayShrinking : 1);
        for (int attempt = 0; attempt < triesPerStone; ++attempt) {
            const float along =
                band.length() * (isStray ? random.uniform() : random.between(0.2F, 0.8F));
            const float out =
                rules_.width * std::pow(random.uniform(), band.isAstride ? 1 : crowdingToLine);
            const BandStone stone = cluster.empty() || isStray
                                        ? BandStone{{along, out}, length}
                                        : followerIn(cluster, length, random);
            // Followers may lie a little outside the band, or a narrow one would string them out.
            const float slack = leader / 2;
            if (stone.place.y() < -slack || stone.place.y() > rules_.width + slack ||
                isCrowdedIn(cluster, stone) ||
                band.isAcrossCliff(*scene_.terrain, stone, rules_.steepest)) {
                continue;
            }
            if (const auto lying = laid(stoneId, band.placeOf(stone), length, random)) {
                stones.push_back(*lying);
                cluster.push_back(stone);
                break;
            }
        }
    }
}

std::optional<Placement> ClusterMaker::laid(Hash id, const Vec2& place, float length,
                                            Random& random) const {
    const Heightfield& terrain = *scene_.terrain;
    const std::optional<int> prefab = drawStonePrefab(scene_, prefabs_, id, length);
    if (!prefab || !isOnMap(terrain, place) ||
        !(terrain.groundAt(place).gradient.norm() < std::tan(rules_.steepest))) {
        return std::nullopt;
    }
    const Placement stone =
        restingStone(scene_, {.id = id, .prefab = *prefab, .role = RockRole::Edging},
                     {place, length, edgingLift}, random);
    return isInTheWay(stone) ? std::nullopt : std::optional(stone);
}

bool ClusterMaker::isInTheWay(const Placement& stone) const {
    const Heightfield& terrain = *scene_.terrain;
    const RockVolume volume(*(*scene_.library)[stone.prefab], stone);
    const MarkupRaster* marked =
        scene_.guides ? scene_.guides->withoutRoads.get() : scene_.markupRaster.get();
    return !restsOnGround(volume, terrain) || isInEarlierRock(volume, scene_) ||
           std::ranges::any_of(
               volume.shape->tips(),
               [&](const Vec3& tip) { return roads_.isOnRoad(onMap(volume.worldOf(tip))); }) ||
           (marked != nullptr &&
            pointOverCells(volume, terrain, [&](Cell cell) { return marked->excludes(cell); })) ||
           (scene_.obstacles && pointInObstacle(volume, terrain, *scene_.obstacles));
}

} // namespace scarp
