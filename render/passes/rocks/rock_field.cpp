#include "render/passes/rocks/rock_field.h"

#include "core/base/parallel.h"
#include "core/model/library/assembly.h"
#include "core/model/obstacle_field.h"
#include "render/passes/rocks/far_cover.h"
#include "render/passes/rocks/manikin_shape.h"
#include "render/passes/rocks/rock_model.h"
#include "render/streaming/decoded_map.h"

#include <map>

namespace scarp {
namespace {

// Pixels a side.
constexpr int largestRockTexture = 2048;
constexpr int largestRoughnessMap = 512;
constexpr Colour overalls{255, 96, 24};
constexpr Colour obstacleColour{150, 170, 205};

RockInstance instanceOf(const Placement& rock, Colour tint) {
    const Quat& turn = rock.rotation;
    return {rock.position,
            {turn.x(), turn.y(), turn.z(), turn.w()},
            rock.scale,
            unitFloat(hashOf(rock.id)),
            tint};
}

/// The rocks of an order, and then its manikin and its obstacles.
class RocksToDraw {
public:
    explicit RocksToDraw(const RockField::Inputs& inputs)
        : library_(inputs.library ? *inputs.library : Library()), tints_(inputs.tints.get()),
          style_(inputs.style), prefabs_(static_cast<int>(library_.size())) {
        library_.push_back(manikinShape());
        if (inputs.rocks) {
            rocks_ = *inputs.rocks;
        }
        if (inputs.style != RockStyle::ByPrefab &&
            std::ranges::any_of(library_, &Prefab::isAssembly)) {
            takeAssembliesApart();
        }
        if (inputs.manikin) {
            others_.push_back({0, prefabs_, inputs.manikin->feet,
                               Quat(turnAbout(Vec3::UnitY(), -inputs.manikin->yaw))});
        }
        for (const auto& obstacle : inputs.obstacles ? inputs.obstacles->meshes() : Library()) {
            others_.push_back({0, static_cast<int>(library_.size())});
            library_.push_back(obstacle);
        }
    }

    const Library& library() const { return library_; }

    /// Of those that have a prefab.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (const Placement& rock : rocks_) {
            if (hasPrefab(rock)) {
                visit(rock);
            }
        }
        std::ranges::for_each(others_, visit);
    }

    Colour tintOf(const Placement& rock) const {
        if (rock.prefab >= prefabs_) {
            return rock.prefab == prefabs_ ? overalls : obstacleColour;
        }
        if (tints_ != nullptr && tints_->contains(rock.id)) {
            return tints_->at(rock.id);
        }
        // The colour of a prefab is set once for all its rocks.
        constexpr Colour none{.alpha = 0};
        return style_ == RockStyle::ByPrefab ? none : colourOfRock(rock, style_).value_or(none);
    }

    Hash hashOfRock(const Placement& rock) const {
        static_assert(sizeof(RockInstance) == 48, "Padding is hashed.");
        const RockInstance instance = instanceOf(rock, tintOf(rock));
        return hashOf(hashBytes(std::as_bytes(std::span(&instance, 1))) +
                      library_[rock.prefab]->contentHash + rock.prefab);
    }

private:
    bool hasPrefab(const Placement& rock) const {
        return rock.prefab >= 0 && rock.prefab < prefabs_;
    }

    /// So that each member has its own texture. It keeps the assembly's id, and so its tint.
    void takeAssembliesApart() {
        for (const Placement& rock : rocks_) {
            if (!hasPrefab(rock) || !library_[rock.prefab]->isAssembly()) {
                plain_.push_back(rock);
                continue;
            }
            for (Placement member : membersOf(library_, rock)) {
                member.id = rock.id;
                plain_.push_back(member);
            }
        }
        rocks_ = plain_;
    }

    Library library_;
    const RockTints* tints_;
    RockStyle style_;
    int prefabs_;
    std::span<const Placement> rocks_;
    std::vector<Placement> plain_;
    std::vector<Placement> others_;
};

RockSquare squareOf(Hash hash, const std::vector<const Placement*>& members,
                    const RocksToDraw& all) {
    RockSquare square{hash, {}, {}, {}};
    square.rocks.reserve(members.size());
    for (const Placement* rock : members) {
        const Bounds& box = all.library()[rock->prefab]->shape.bounds();
        const Vec3 centre = rock->place(box.center());
        const float radius = box.sizes().cwiseProduct(rock->scale).norm() / 2;
        square.rocks.push_back(
            {centre, radius, rock->prefab, instanceOf(*rock, all.tintOf(*rock))});
        square.bounds.extend(Bounds(centre.array() - radius, centre.array() + radius));
        if (std::ranges::find(square.prefabs, rock->prefab) == square.prefabs.end()) {
            square.prefabs.push_back(rock->prefab);
        }
    }
    std::ranges::stable_sort(square.rocks, std::greater(), &FieldRock::radius);
    return square;
}

void sortIntoSquares(RockField& field, const RocksToDraw& all, const RockField* last,
                     const CancelFlag& cancel) {
    std::vector<Hash> hashes(field.map.count());
    std::vector<std::vector<const Placement*>> members(hashes.size());
    all.forEach([&](const Placement& rock) {
        cancel.throwIfCancelled();
        const int index = field.map.indexOf(rock.position);
        hashes[index] += all.hashOfRock(rock);
        members[index].push_back(&rock);
    });
    field.shapeHash = hashBytes(std::as_bytes(std::span(hashes)));
    field.squares = parallelMap(hashes.size(), cancel, [&](std::size_t index) {
        auto old = last != nullptr ? last->squares[index] : nullptr;
        if (old && old->hash == hashes[index]) {
            return old;
        }
        return members[index].empty() ? nullptr
                                      : std::make_shared<const RockSquare>(
                                            squareOf(hashes[index], members[index], all));
    });
}

void makeModels(RockField& field, const Library& library, const RockField* last,
                const CancelFlag& cancel) {
    std::map<const Prefab*, std::shared_ptr<RockModel>> known;
    for (std::size_t index = 0; last != nullptr && index < last->models.size(); ++index) {
        if (const auto& model = last->models[index]) {
            known.emplace(model->prefab.get(), model);
        }
    }
    std::vector<bool> isUsed(library.size());
    for (const auto& square : field.squares) {
        for (const int prefab : square ? square->prefabs : std::vector<int>()) {
            isUsed[prefab] = true;
        }
    }
    field.models = parallelMap(library.size(), cancel, [&](std::size_t index) {
        if (const auto found = known.find(library[index].get()); found != known.end()) {
            return found->second;
        }
        return isUsed[index] ? std::make_shared<RockModel>(library[index]) : nullptr;
    });
}

/// Each once, as the rocks of a pack often share theirs.
void decodeMaps(RockField& field, int largestSide, const RockField* last,
                const CancelFlag& cancel) {
    std::vector<std::pair<EncodedImage, int>> wanted;
    const auto want = [&](const EncodedImage& image, int side) {
        if (image && last != nullptr && last->maps.contains(image)) {
            field.maps[image] = last->maps.at(image);
        } else if (image && field.maps.try_emplace(image).second) {
            wanted.emplace_back(image, std::min(side, largestSide));
        }
    };
    for (const auto& model : field.models) {
        for (const Material& material :
             model ? model->prefab->materials : std::vector<Material>()) {
            want(material.colourMap, largestRockTexture);
            want(material.normalMap, largestRockTexture);
            want(material.roughnessMap, largestRoughnessMap);
        }
    }
    parallelFor(wanted.size(), cancel, [&](std::size_t index) {
        const auto& [image, side] = wanted[index];
        field.maps.at(image) = std::make_shared<DecodedMap>(*image, side);
    });
}

} // namespace

RockField::RockField(const Inputs& inputs, const RockField* last, const CancelFlag& cancel)
    : map(MapSquares::of(inputs.terrain.get())), style(inputs.style),
      isTextured(inputs.textures && inputs.style == RockStyle::Shaded) {
    const RocksToDraw all(inputs);
    sortIntoSquares(*this, all, last, cancel);
    for (const auto& square : squares) {
        if (square) {
            bounds.extend(square->bounds);
        }
    }
    makeModels(*this, all.library(), last, cancel);
    decodeMaps(*this, inputs.largestTextureSide, last, cancel);
    if (inputs.terrain) {
        paintFarCover(*this, *inputs.terrain, inputs.largestTextureSide, last, cancel);
    }
}

} // namespace scarp
