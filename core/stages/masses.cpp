#include "core/base/inline_calls.h"
#include "core/geometry/point_index.h"
#include "core/sites/face_distance.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::masses {
namespace {

/// A mass needs a face at least this share of its size high, and at least this flat.
constexpr float leastHeightShare = 0.45F;
constexpr float leastFlatness = 0.88F;
constexpr float candidatesPerMass = 12;

struct Settings {
    Length size = inRocks(2.6);
    double amount = 60; ///< Percent.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::size,
         {"size",
          QT_TRANSLATE_NOOP("Declarations", "Size"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How much face one mass takes. Larger ones need broader faces."),
          "",
          positiveSize,
          {1.5, 6}}},
        {&Settings::amount,
         {"amount",
          QT_TRANSLATE_NOOP("Declarations", "Amount"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "More packs the broad faces with masses; less leaves them to ordinary rocks."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}}};
    return parameters;
}

class MassFinder {
public:
    MassFinder(const StageInput& input, std::size_t region, float size)
        : terrain_(*input.scene.terrain), region_(input.before.at(products::regions)[region]),
          size_(size), seed_(hashOf(input.scene.seed, hashText("mass"))),
          distances_(faceDistances(region_, terrain_, input.cancel)) {
        centres_.resize(region_.cells.size());
        forEachCell(region_, input.cancel,
                    [&](int cell) { centres_[cell] = terrain_.centre(region_.cells[cell]); });
    }

    /// Every place where a mass would fit; they overlap.
    std::vector<Site> candidates(const CancelFlag& cancel) const {
        constexpr int chunk = cellsPerTask;
        return parallelConcat((region_.size() + chunk - 1) / chunk, cancel, [&](std::size_t index) {
            const int first = static_cast<int>(index) * chunk;
            std::vector<Site> sites;
            for (int cell = first; cell < std::min(first + chunk, region_.size()); ++cell) {
                if (std::min(distances_.toLip[cell], distances_.toToe[cell]) <=
                    0.4F * leastHeightShare * size_) {
                    continue;
                }
                Random random(hashOf(region_.placeOf(cell), seed_));
                if (random.uniform() < candidatesPerMass *
                                           terrain_.surfaceArea(region_.cells[cell]) /
                                           (size_ * size_)) {
                    addCandidate(sites, cell, random);
                }
            }
            return sites;
        });
    }

private:
    SCARP_INLINE_CALLS void addCandidate(std::vector<Site>& sites, int cell, Random& random) const {
        const float length = size_ * random.between(0.65F, 1.2F);
        const float height = size_ * random.between(0.6F, 1.35F);
        const Vec3 out = normalOf(terrain_.gradient(region_.cells[cell]));
        const Vec3 along = Vec3::UnitY().cross(out).normalized();
        Moments ground;
        const Vec2 reach = onMap(along).cwiseAbs() * (length / 2) +
                           onMap(along).reverse().cwiseAbs() * (height / 2);
        forCellsIn(region_, terrain_.cellAt(onMap(centres_[cell]) - reach),
                   terrain_.cellAt(onMap(centres_[cell]) + reach), [&](int other) {
                       const Vec3 offset = centres_[other] - centres_[cell];
                       const float aside = offset.dot(along);
                       if (std::abs(aside) <= length / 2 &&
                           (offset - aside * along).squaredNorm() <= height * height / 4) {
                           ground.addCell(terrain_, region_.cells[other]);
                       }
                   });
        const OrientedBox box = ground.faceBox();
        const bool broad = box.size.y() >= leastHeightShare * size_ && box.size.x() >= 0.6F * size_;
        const bool unbroken = ground.area() >= 0.8F * box.size.x() * box.size.y();
        if (broad && unbroken && ground.flatness() >= leastFlatness) {
            sites.push_back({hashOf(region_.placeOf(cell), seed_, 1), box, Site::Role::Mass});
        }
    }

    const Heightfield& terrain_;
    const Region& region_;
    float size_;
    Hash seed_;
    const FaceDistances& distances_;
    std::vector<Vec3> centres_;
};

/// Whether two masses are nearer than `spacing` times the distance at which they would touch.
bool crowd(const OrientedBox& first, const OrientedBox& second, float spacing) {
    const Vec3 offset = second.centre - first.centre;
    const Vec3 apart = (first.axes.transpose() * offset)
                           .cwiseAbs()
                           .cwiseMax((second.axes.transpose() * offset).cwiseAbs());
    const Vec3 touching = (first.size + second.size) / 2;
    return Vec3(apart.x() / touching.x(), apart.y() / touching.y(), apart.z() / touching.x())
               .norm() < spacing;
}

/// Keeps the candidates that no larger one crowds; a second round fills the gaps of the first.
std::vector<Site> spacedOut(const std::vector<Site>& candidates, float size, float spacing,
                            const CancelFlag& cancel) {
    std::vector<Vec3> centres;
    centres.reserve(candidates.size());
    for (const Site& site : candidates) {
        centres.push_back(site.box.centre);
    }
    const PointIndex index(centres, size);
    const auto anyNear = [&](std::size_t site, const auto& holds) {
        bool found = false;
        index.forNear(centres[site], 2 * size * spacing, [&](int other) {
            found = found ||
                    (holds(other) && crowd(candidates[site].box, candidates[other].box, spacing));
        });
        return found;
    };
    const auto rankOf = [&](std::size_t site) {
        return std::pair(candidates[site].box.size.head<2>().prod(), candidates[site].id);
    };
    const auto flagsWhere = [&](const auto& holds) {
        std::vector<std::uint8_t> flags(candidates.size());
        parallelChunks(flags.size(), 128, cancel, [&](std::size_t begin, std::size_t end) {
            for (std::size_t site = begin; site < end; ++site) {
                flags[site] = holds(site) ? 1 : 0;
            }
        });
        return flags;
    };
    std::vector<std::uint8_t> isKept(candidates.size(), 0);
    for (int round = 0; round < 2; ++round) {
        const auto isOpen = flagsWhere([&](std::size_t site) {
            return round == 0 || !anyNear(site, [&](int other) { return isKept[other] != 0; });
        });
        isKept = flagsWhere([&](std::size_t site) {
            return isKept[site] != 0 ||
                   (isOpen[site] != 0 && !anyNear(site, [&](int other) {
                        return isOpen[other] != 0 && rankOf(other) > rankOf(site);
                    }));
        });
    }
    std::vector<Site> kept;
    for (std::size_t site = 0; site < candidates.size(); ++site) {
        if (isKept[site] != 0) {
            kept.push_back(candidates[site]);
        }
    }
    return kept;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const auto massesOf = [&](std::size_t index) {
        const Region& region = input.before.at(products::regions)[index];
        const Units units = unitsOf(input, region);
        const float size = std::max(units.metres(settings.size), units.metres(inRocks(1)));
        if (settings.amount <= 0 || region.surfaceArea <= size * size / 4) {
            return std::vector<Site>();
        }
        const float spacing = 0.6F / std::sqrt(static_cast<float>(settings.amount / 100));
        return spacedOut(MassFinder(input, index, size).candidates(input.cancel), size, spacing,
                         input.cancel);
    };
    return withSites(input, products::masses, perRegion(input, products::masses, massesOf));
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    return drawSites(input.scene, made, endToEnd(made.shared(products::masses)));
}

Reach reach(const Units& units, const Values& values) {
    return {1.5F * units.metres(table().read(values).size), 0};
}

} // namespace

StageType type() {
    return {.id = "masses",
            .label = QT_TRANSLATE_NOOP("Declarations", "Large masses"),
            .help = QT_TRANSLATE_NOOP(
                "Declarations",
                "Gives broad faces a few large boxes, whose rocks replace the ones beneath."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "boxes"),
            .needs = {&products::regions},
            .makes = {&products::masses},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .reach = reach};
}

} // namespace scarp::stages::masses
