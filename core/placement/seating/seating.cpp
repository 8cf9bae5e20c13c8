#include "core/placement/seating/seating.h"

#include "core/base/append.h"
#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"
#include "core/placement/matching/match.h"
#include "core/placement/rock_index.h"
#include "core/placement/rocks.h"
#include "core/placement/seating/patch_seater.h"
#include "core/sites/products.h"

#include <map>
#include <unordered_map>

namespace scarp {
namespace {

constexpr float largestSpeck = 3.0F; ///< Rock sizes squared.
constexpr float speckGap = 0.6F;     ///< Rock sizes: nearer specks may share a rock.

/// Rock sizes beyond a region within which the rocks of earlier layers have a say in it.
constexpr float earlierRocksReach = 4;

using PatchPointer = std::shared_ptr<const SeatedPatch>;

/// The indices of regions that are seated together.
using Cluster = std::vector<std::size_t>;

class MapSeater {
public:
    MapSeater(const Scene& scene, const Results& results, const Seating& seating,
              std::span<const Results* const> earlier, const CancelFlag& cancel)
        : scene_(scene), results_(results), regions_(results.at(products::regions)),
          seating_(seating), matchers_(matchersOfZones(scene, results.at(products::matchRules))),
          cancel_(cancel) {
        for (const Results* old : earlier) {
            for (const PatchPointer& patch : old->at(products::seating).patches) {
                earlier_.emplace(patch->key, &patch);
            }
        }
    }

    std::vector<PatchPointer> seatAll() const {
        Cluster cliffs;
        Cluster specks;
        for (std::size_t region = 0; region < regions_.size(); ++region) {
            const float size = rulesOf(region).rockSize;
            (regions_[region].surfaceArea < largestSpeck * size * size ? specks : cliffs)
                .push_back(region);
        }
        std::vector<PatchPointer> patches =
            parallelMap(cliffs.size(), cancel_, [&](std::size_t at) {
                return patchOf({cliffs[at]}, keyOf(cliffs[at]), nullptr);
            });
        if (!specks.empty()) {
            const std::vector<PatchPointer> more = seatSpecks(specks, patches);
            patches.insert(patches.end(), more.begin(), more.end());
        }
        return patches;
    }

private:
    const SeatRules& rulesOf(std::size_t region) const {
        return seating_.rules[regions_[region].zone()];
    }

    Eigen::AlignedBox2f extentOfRegion(std::size_t region) const {
        return extentOf(regions_[region].spans, *scene_.terrain);
    }

    Hash keyOf(std::size_t region) const {
        Hash key = results_.at(products::regionKeys)[region];
        if (const auto& earlier = scene_.earlierRocks) {
            const Eigen::AlignedBox2f extent = extentOfRegion(region);
            const float reach = earlierRocksReach * rulesOf(region).rockSize;
            earlier->index().forTouching(
                {extent.min().array() - reach, extent.max().array() + reach},
                [&](int rock) { key += hashOfPose(earlier->rocks()[rock]); });
        }
        return key;
    }

    void markCovered(std::vector<Sample>& samples, const RockIndex& rocks, float rockSize) const {
        const float reach = coverLifts.back() * rockSize;
        parallelChunks(samples.size(), cellsPerTask, cancel_,
                       [&](std::size_t begin, std::size_t end) {
                           for (Sample& sample : std::span(samples).subspan(begin, end - begin)) {
                               const Vec2 place = onMap(sample.position);
                               rocks.forTouching(
                                   {place.array() - reach, place.array() + reach}, [&](int rock) {
                                       if (sample.goal == SampleGoal::Rock &&
                                           rocks.volume(rock).covers(sample.position, sample.normal,
                                                                     rockSize)) {
                                           sample.goal = SampleGoal::Met;
                                       }
                                   });
                           }
                       });
    }

    std::vector<Cluster> clustersOf(const Cluster& specks) const {
        std::vector<Eigen::AlignedBox2f> extents;
        std::vector<Vec3> middles;
        for (const std::size_t region : specks) {
            const Vec2 middle = extents.emplace_back(extentOfRegion(region)).center();
            middles.emplace_back(middle.x(), 0, middle.y());
        }
        const PointIndex index(middles, static_cast<float>(2 * scene_.rockSize));
        DisjointSets sets(specks.size());
        for (int speck = 0; speck < std::ssize(specks); ++speck) {
            const float gap = speckGap * rulesOf(specks[speck]).rockSize;
            // Far enough for the larger of two to find the smaller.
            index.forNear(
                middles[speck], extents[speck].sizes().maxCoeff() + 1.01F * gap, [&](int other) {
                    if (extents[speck].exteriorDistance(extents[other]) < gap &&
                        regions_[specks[speck]].zone() == regions_[specks[other]].zone()) {
                        sets.join(speck, other);
                    }
                });
        }
        std::vector<Cluster> clusters(specks.size());
        for (int speck = 0; speck < std::ssize(specks); ++speck) {
            clusters[sets.root(speck)].push_back(specks[speck]);
        }
        std::vector<Cluster> bounded;
        for (Cluster& cluster : clusters) {
            if (!cluster.empty()) {
                append(bounded, partsOf(std::move(cluster)));
            }
        }
        return bounded;
    }

    /// Specks could chain across a whole world, so a long cluster is parted by a lattice.
    std::vector<Cluster> partsOf(Cluster cluster) const {
        const SteepGround* steep = results_.find(products::steepGround);
        if (steep == nullptr || cluster.size() == 1) {
            return {std::move(cluster)};
        }
        const int longest = steep->rules[regions_[cluster.front()].zone()].longestCluster();
        const auto isLong = [&](const Eigen::AlignedBox2f& extent) {
            return extent.sizes().maxCoeff() >
                   (static_cast<float>(longest) + 0.5F) * scene_.terrain->cellSize();
        };
        Eigen::AlignedBox2f whole;
        std::map<std::tuple<bool, int, int>, Cluster> bySquare;
        for (const std::size_t region : cluster) {
            const Eigen::AlignedBox2f extent = extentOfRegion(region);
            whole.extend(extent);
            const WorldCell first = scene_.terrain->worldCellOf(regions_[region].cells.front());
            const WorldCell square = isLong(extent) ? first : floorDivided(first, longest);
            bySquare[{isLong(extent), square.x(), square.y()}].push_back(region);
        }
        if (!isLong(whole)) {
            return {std::move(cluster)};
        }
        std::vector<Cluster> parts;
        parts.reserve(bySquare.size());
        for (auto& [square, part] : bySquare) {
            parts.push_back(std::move(part));
        }
        return parts;
    }

    std::vector<PatchPointer> seatSpecks(const Cluster& specks,
                                         const std::vector<PatchPointer>& cliffs) const {
        std::vector<Placement> rocks;
        for (const PatchPointer& cliff : cliffs) {
            rocks.insert(rocks.end(), cliff->rocks.begin(), cliff->rocks.end());
        }
        const RockIndex standing(*scene_.library, rocks, scene_.rockSize);
        const std::vector<Cluster> clusters = clustersOf(specks);
        return parallelMap(clusters.size(), cancel_, [&](std::size_t at) {
            Hash key = 0;
            for (const std::size_t region : clusters[at]) {
                Hash neighbours = 0; // A sum, as they come in no fixed order.
                standing.forTouching(extentOfRegion(region),
                                     [&](int rock) { neighbours += hashOfPose(rocks[rock]); });
                key = hashOf(key, keyOf(region), neighbours);
            }
            return patchOf(clusters[at], key, &standing);
        });
    }

    /// `standing` is null for a cliff.
    PatchPointer patchOf(const Cluster& cluster, Hash key, const RockIndex* standing) const {
        for (auto [at, end] = earlier_.equal_range(key); at != end; ++at) {
            const PatchPointer& old = *at->second;
            if (old->surroundings == seating_.cellClasses.hashOfTiles(old->tiles)) {
                return old;
            }
        }
        auto patch = std::make_shared<SeatedPatch>(seated(cluster, standing));
        patch->key = key;
        std::ranges::sort(patch->tiles);
        patch->tiles.erase(std::unique(patch->tiles.begin(), patch->tiles.end()),
                           patch->tiles.end());
        patch->tiles.shrink_to_fit();
        patch->surroundings = seating_.cellClasses.hashOfTiles(patch->tiles);
        return patch;
    }

    SeatedPatch seated(const Cluster& cluster, const RockIndex* standing) const {
        const SeatRules& rules = rulesOf(cluster.front());
        const CellClasses cellClasses =
            seating_.cellClasses.ofZone(regions_[cluster.front()].zone());
        const Sampler sampler(scene_, cellClasses, rules, standing != nullptr,
                              FormationIndex(results_, cluster));
        SeatedPatch patch;
        std::vector<Sample> samples;
        std::vector<Match> matches;
        for (const std::size_t region : cluster) {
            std::vector<Sample> own = sampler.samplesOf(regions_[region].cells, cancel_);
            if (standing != nullptr) {
                standing->forTouching(extentOfRegion(region), [&](int rock) {
                    for (Sample& sample : own) {
                        if (sample.goal == SampleGoal::Rock &&
                            standing->volume(rock).covers(sample.position, sample.normal,
                                                          rules.rockSize)) {
                            sample.goal = SampleGoal::Met;
                        }
                    }
                });
            }
            if (scene_.earlierRocks) {
                markCovered(own, scene_.earlierRocks->index(), rules.rockSize);
            }
            append(samples, std::move(own));
            append(matches, results_.at(products::matches)[region]);
            forTilesOf(regions_[region].spans, *scene_.terrain,
                       [&](int tile) { patch.tiles.push_back(tile); });
        }
        const SeatingContext context{scene_, cellClasses, rules,
                                     matchers_[regions_[cluster.front()].zone()], cancel_};
        PatchSeater seater(context, sampler, std::exchange(samples, {}));
        seater.seat(matches);

        patch.rocks = seater.placements();
        append(patch.tiles, seater.tilesRead());
        return patch;
    }

    const Scene& scene_;
    const Results& results_;
    const SharedItems<Region>& regions_;
    const Seating& seating_;
    std::vector<Matcher> matchers_;
    const CancelFlag& cancel_;
    std::unordered_multimap<Hash, const PatchPointer*> earlier_;
};

} // namespace

std::vector<Placement> Seating::rocks() const {
    std::vector<Placement> all;
    for (const PatchPointer& patch : patches) {
        all.insert(all.end(), patch->rocks.begin(), patch->rocks.end());
    }
    return all;
}

Seating seatRocks(const Scene& scene, const Results& results, std::vector<SeatRules> rulesOfZones,
                  std::span<const Results* const> earlier, const CancelFlag& cancel) {
    std::vector<ZoneDistances> distances(rulesOfZones.size());
    std::ranges::transform(rulesOfZones, distances.begin(), &SeatRules::distances);
    CellClassMap cellClasses(scene, results, distances, cancel,
                             earlier.empty() ? nullptr
                                             : &earlier.front()->at(products::seating).cellClasses);
    Seating seating{std::move(rulesOfZones), std::move(cellClasses), {}};
    seating.patches = MapSeater(scene, results, seating, earlier, cancel).seatAll();
    return seating;
}

} // namespace scarp
