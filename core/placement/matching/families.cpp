#include "core/placement/matching/families.h"

#include "core/base/disjoint_sets.h"
#include "core/base/text.h"

namespace scarp {
namespace {

/// Colours nearer than this pass for one kind of rock: see perceived().
constexpr float likeColours = 26;

/// A difference in hue parts two rocks more than one in lightness, which shade also makes.
constexpr float hueWeight = 2;

struct NamedColour {
    const char* name;
    Colour colour;
};

constexpr std::array<NamedColour, 11> rockColours{{{"black", {40, 40, 40}},
                                                   {"dark grey", {85, 85, 85}},
                                                   {"grey", {130, 130, 130}},
                                                   {"pale grey", {178, 178, 178}},
                                                   {"white", {225, 225, 225}},
                                                   {"brown", {110, 85, 65}},
                                                   {"tan", {165, 140, 115}},
                                                   {"sand", {210, 185, 135}},
                                                   {"red", {160, 85, 60}},
                                                   {"green", {90, 110, 65}},
                                                   {"blue", {90, 108, 135}}}};

/// Lightness, red against green, and yellow against blue, in steps of an sRGB byte.
Vec3 perceived(Colour colour) {
    const Vec3 rgb = Eigen::Vector3i(colour.red, colour.green, colour.blue).cast<float>();
    return {rgb.mean(), hueWeight * (rgb.x() - rgb.y()),
            hueWeight * (rgb.head<2>().mean() - rgb.z())};
}

std::string nameOfColour(const Vec3& colour) {
    return std::ranges::min_element(rockColours, {},
                                    [&](const NamedColour& named) {
                                        return (perceived(named.colour) - colour).squaredNorm();
                                    })
        ->name;
}

} // namespace

std::vector<std::string> familiesOf(const Scene& scene) {
    std::vector<std::string> families;
    std::vector<int> guessed;
    std::vector<Vec3> colours;
    for (int prefab = 0; prefab < std::ssize(*scene.library); ++prefab) {
        const std::string& stated = scene.prefabRulesOf(prefab).family;
        const std::optional<Colour>& colour = (*scene.library)[prefab]->meanColour;
        families.emplace_back(stated.empty() ? anyFamily : lowerCase(stated));
        // A prefab that is never picked must not join two families.
        if (stated.empty() && colour && scene.prefabRulesOf(prefab).weight > 0) {
            guessed.push_back(prefab);
            colours.push_back(perceived(*colour));
        }
    }
    DisjointSets sets(colours.size());
    for (int first = 0; first < std::ssize(colours); ++first) {
        for (int second = 0; second < first; ++second) {
            if ((colours[first] - colours[second]).norm() < likeColours) {
                sets.join(first, second);
            }
        }
    }
    std::vector<Eigen::Vector4f> sums(colours.size(), Eigen::Vector4f::Zero());
    for (int at = 0; at < std::ssize(colours); ++at) {
        sums[sets.root(at)] += colours[at].homogeneous();
    }
    for (int at = 0; at < std::ssize(colours); ++at) {
        families[guessed[at]] = nameOfColour(sums[sets.root(at)].hnormalized());
    }
    return families;
}

} // namespace scarp
