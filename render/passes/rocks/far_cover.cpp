#include "render/passes/rocks/far_cover.h"

#include "core/base/parallel.h"
#include "core/terrain/tiles.h"
#include "render/passes/rocks/rock_model.h"

namespace scarp {
namespace {

constexpr int largestCover = 2048; ///< Texels a side.

/// Of the ellipsoid in a rock's box. A rock also hides the ground a little behind it.
constexpr float coverSwell = 1.25F;

Vec3 channelsOf(Colour colour) {
    return Eigen::Vector3i(colour.red, colour.green, colour.blue).cast<float>();
}

std::optional<Colour> ownColourOf(const Prefab& prefab) {
    const std::optional<Vec3>& plain = prefab.materials.front().colour;
    if (prefab.meanColour || !plain) {
        return prefab.meanColour;
    }
    const auto bytes = (255 * plain->unaryExpr(&srgbFromLinear)).cast<std::uint8_t>().eval();
    return Colour{bytes.x(), bytes.y(), bytes.z()};
}

/// About as rock.frag has it, with the shade between rocks.
Colour coverColourOf(const RockField& field, const FieldRock& rock) {
    const Colour tint = rock.instance.tint;
    const std::optional<Colour> mean = ownColourOf(*field.models[rock.prefab]->prefab);
    Vec3 colour(125, 114, 101);
    if (field.isTextured && mean) {
        colour = channelsOf(*mean);
    } else if (field.style == RockStyle::ByPrefab) {
        colour = 0.76F * channelsOf(colourOfPrefab(rock.prefab));
    }
    colour += (0.8F * channelsOf(tint) - colour) * (static_cast<float>(tint.alpha) / 255);
    const auto bytes =
        (colour * std::lerp(0.8F, 0.98F, rock.instance.tone)).cast<std::uint8_t>().eval();
    // A texel that showed from as near as a pebble is skipped would be a blot.
    const float texels = std::max(0.5F, rock.radius / field.cover.texelSize);
    return {std::max<std::uint8_t>(bytes.x(), 1), bytes.y(), bytes.z(),
            static_cast<std::uint8_t>(std::min(255.0F, 32 + 16 * std::log2(texels)))};
}

/// `corner` is the tile's first texel on the map.
void paintRock(std::vector<Colour>& texels, const Eigen::Array2i& corner, const FieldRock& rock,
               const RockField& field, const Heightfield& terrain) {
    const int side = field.cover.tileSide;
    const float texelSize = field.cover.texelSize;
    const auto texelAt = [&](float offset) -> Eigen::Array2f {
        return ((onMap(rock.centre) - field.map.corner).array() + offset) / texelSize - 0.5F -
               corner.cast<float>();
    };
    const Eigen::Array2i low = texelAt(-rock.radius).ceil().max(0).min(side).cast<int>();
    const Eigen::Array2i high = texelAt(rock.radius).floor().max(-1).min(side - 1).cast<int>();
    if ((low > high).any()) {
        return;
    }
    const Vec3 reach = field.models[rock.prefab]->prefab->shape.bounds().sizes().cwiseProduct(
        rock.instance.scale * (coverSwell / 2));
    const Mat3 toUnit = reach.cwiseMax(texelSize / 4).cwiseInverse().asDiagonal() *
                        Quat(rock.instance.rotation.data()).toRotationMatrix().transpose();
    const Colour colour = coverColourOf(field, rock);
    for (int row = low.y(); row <= high.y(); ++row) {
        for (int column = low.x(); column <= high.x(); ++column) {
            const Vec2 place =
                ((corner + Eigen::Array2i(column, row)).cast<float>() + 0.5F) * texelSize;
            if ((toUnit * (terrain.onGround(field.map.corner + place) - rock.centre))
                    .squaredNorm() <= 1) {
                texels[row * side + column] = colour;
            }
        }
    }
}

/// The squares whose rocks may reach into this one.
std::vector<const RockSquare*> squaresAround(const RockField& field, int column, int row) {
    const MapSquares& map = field.map;
    std::vector<const RockSquare*> around;
    for (int down = std::max(0, row - 1); down < std::min(map.rows, row + 2); ++down) {
        for (int across = std::max(0, column - 1); across < std::min(map.columns, column + 2);
             ++across) {
            if (const auto& square = field.squares[down * map.columns + across]) {
                around.push_back(square.get());
            }
        }
    }
    return around;
}

Hash hashOfGround(const Heightfield& terrain, int column, int row) {
    constexpr int tiles = MapSquares::cells / tileSide;
    Hash hash = 0;
    for (int tile = 0; tile < tiles * tiles; ++tile) {
        const int across = column * tiles + tile % tiles;
        const int down = row * tiles + tile / tiles;
        if (terrain.tileHashes().contains(across, down)) {
            hash = hashOf(hash, terrain.tileHashes().at(across, down));
        }
    }
    return hash;
}

Hash hashOfLooks(const RockField& field) {
    Hash hash = hashOf(field.style, field.isTextured);
    for (std::size_t prefab = 0; prefab < field.models.size(); ++prefab) {
        const auto& model = field.models[prefab];
        if (const auto colour = model ? ownColourOf(*model->prefab) : std::nullopt) {
            hash = hashOf(hash, prefab, std::bit_cast<std::uint32_t>(*colour));
        }
    }
    return hash;
}

} // namespace

void paintFarCover(RockField& field, const Heightfield& terrain, int largestTextureSide,
                   const RockField* last, const CancelFlag& cancel) {
    const MapSquares& map = field.map;
    const int shift = std::max(1, map.shiftToFit(std::min(largestCover, largestTextureSide)));
    const int side = MapSquares::cells >> shift;
    field.cover = {{map.columns, map.rows}, side, std::ldexp(map.cellSize, shift)};
    field.coverKeys.resize(map.count());
    const Hash looks = hashOfLooks(field);
    const bool hasLast = last != nullptr && !last->coverKeys.empty();
    parallelFor(map.count(), cancel, [&](std::size_t index) {
        const int column = static_cast<int>(index) % map.columns;
        const int row = static_cast<int>(index) / map.columns;
        const std::vector<const RockSquare*> around = squaresAround(field, column, row);
        Hash& key = field.coverKeys[index] = hashOf(looks, hashOfGround(terrain, column, row));
        for (const RockSquare* square : around) {
            key = hashOf(key, square->hash);
        }
        if (hasLast && last->coverKeys[index] == key) {
            field.cover.tiles.at(column, row) = last->cover.tiles.at(column, row);
        } else if (!around.empty()) {
            std::vector<Colour> texels(static_cast<std::size_t>(side) * side, Colour{.alpha = 0});
            for (const RockSquare* square : around) {
                for (const FieldRock& rock : square->rocks) {
                    paintRock(texels, Eigen::Array2i(column, row) * side, rock, field, terrain);
                }
            }
            field.cover.tiles.at(column, row) =
                std::make_shared<const SheetTile>(std::move(texels));
        }
    });
}

} // namespace scarp
