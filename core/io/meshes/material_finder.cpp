#include "core/io/meshes/material_finder.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/picture.h"
#include "core/io/meshes/rock_files.h"
#include "core/io/meshes/rock_mesh.h"
#include "core/io/meshes/texture_search.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <map>

namespace scarp {
namespace {

constexpr std::size_t mostMaterials = 64; ///< Of one rock. Further ones count as its last.

EncodedImage withGreenFlipped(const std::string& bytes, FileKind kind) {
    QImage image = decodePicture(bytes, kind).convertToFormat(QImage::Format_RGB888);
    for (int row = 0; row < image.height(); ++row) {
        uchar* pixels = image.scanLine(row);
        for (int column = 0; column < image.width(); ++column) {
            pixels[3 * column + 1] = 255 - pixels[3 * column + 1];
        }
    }
    return std::make_shared<const std::string>(encodePng(image));
}

std::size_t mainMaterialOf(const RockParts& rock) {
    std::map<std::size_t, float> areas;
    for (const MeshPart* part : rock.parts) {
        for (const Triangle& triangle : part->mesh.triangles) {
            areas[part->material] += part->mesh.areaNormal(triangle).norm();
        }
    }
    return std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })
        ->first;
}

bool isGrey(const Vec3& colour) {
    constexpr float faintestTint = 0.01F;
    return colour.maxCoeff() - colour.minCoeff() < faintestTint;
}

} // namespace

const MaterialSource& MaterialFinder::sourceOf(std::size_t material) const {
    static const MaterialSource plain;
    return material < mesh_.materials.size() ? mesh_.materials[material] : plain;
}

FoundMap MaterialFinder::mainColourMapOf(const RockParts& rock) {
    if (!chosen_.empty()) {
        return read(MapKind::Colour, chosen_);
    }
    const TextureSource& source = sourceOf(mainMaterialOf(rock)).colourMap;
    return firstReadable(MapKind::Colour, source,
                         [&] { return likelyTextures(meshFile_, rock.name, source.path); });
}

Material MaterialFinder::materialOf(const RockParts& rock, const MaterialSource& source,
                                    const FoundMap& mainColourMap) {
    const MaterialSource& main = sourceOf(mainMaterialOf(rock));
    FoundMap colourMap = mainColourMap;
    if (chosen_.empty() && &source != &main) {
        const FoundMap own = firstReadable(MapKind::Colour, source.colourMap, [&] {
            return likelyMaps(MapKind::Colour, meshFile_, {source.name}, source.colourMap.path);
        });
        // A map that no material names lies on the whole rock.
        if (own.image || !main.colourMap.path.empty()) {
            colourMap = own;
        }
    }
    const bool isBeside = colourMap.image && colourMap.file != meshFile_;
    const auto mapOf = [&](MapKind kind, const TextureSource& named) {
        return firstReadable(kind, named, [&] {
            std::vector<Path> files = likelyMaps(kind, meshFile_, {}, named.path);
            if (isBeside) {
                append(files,
                       likelyMaps(kind, colourMap.file, {pathText(colourMap.file.stem())}, {}));
            } else if (!mainColourMap.image) {
                append(files,
                       likelyMaps(kind, meshFile_, {rock.name, pathText(meshFile_.stem())}, {}));
            }
            return files;
        });
    };
    Material material{colourMap.image, mapOf(MapKind::Normal, source.normalMap).image};
    const FoundMap roughness = mapOf(MapKind::Roughness, source.roughnessMap);
    material.roughnessMap = roughness.image;
    material.isRoughnessPacked =
        roughness.image &&
        (mesh_.coloursTintTexture ||
         lowerCase(pathText(roughness.file.stem())).find("rough") == std::string::npos);
    return material;
}

void MaterialFinder::assign(const RockParts& rock, const FoundMap& mainColourMap, Prefab& prefab) {
    const Vec3& mainColour = sourceOf(mainMaterialOf(rock)).colour;
    // One plain grey is what programs write where nobody has chosen a colour.
    const bool areColoursMeant = std::ranges::any_of(rock.parts, [&](const MeshPart* part) {
        const Vec3& colour = sourceOf(part->material).colour;
        return !isGrey(colour) || colour != mainColour;
    });
    std::map<std::pair<int, bool>, Material> known;
    prefab.materials.clear();
    for (const MeshPart* part : rock.parts) {
        const MaterialSource& source = sourceOf(part->material);
        const bool hasUvs = !part->mesh.uvs.empty();
        const auto [entry, isNew] = known.try_emplace({part->material, hasUvs});
        Material& material = entry->second;
        if (isNew) {
            material = hasUvs ? materialOf(rock, source, mainColourMap) : Material();
            const bool isColoured = material.colourMap || !prefab.mesh.colours.empty();
            if (isColoured
                    ? mesh_.coloursTintTexture && chosen_.empty() && source.colour != Vec3::Ones()
                    : areColoursMeant || mainColourMap.image) {
                material.colour = source.colour;
            }
        }
        auto index = static_cast<std::size_t>(std::ranges::find(prefab.materials, material) -
                                              prefab.materials.begin());
        index = std::min(index, mostMaterials - 1);
        for (const Triangle& triangle : part->mesh.triangles) {
            if (isKeptInRock(part->mesh, triangle)) {
                prefab.materialOfTriangle.push_back(static_cast<std::uint16_t>(index));
                if (index == prefab.materials.size()) {
                    prefab.materials.push_back(material);
                }
            }
        }
    }
    if (prefab.materials.size() == 1) {
        prefab.materialOfTriangle = {};
    }
}

FoundMap MaterialFinder::firstReadable(MapKind kind, const TextureSource& source,
                                       const std::function<std::vector<Path>()>& likelyFiles) {
    if (!source.bytes.empty()) {
        const std::string name = validUtf8(source.path.substr(source.path.find_last_of("/\\") + 1));
        if (const FoundMap& map = read(kind, meshFile_ / pathFromText(name), source.bytes);
            map.image) {
            return map;
        }
    }
    for (const Path& file : likelyFiles()) {
        if (const FoundMap& map = read(kind, file); map.image) {
            return map;
        }
    }
    return {};
}

const FoundMap& MaterialFinder::read(MapKind kind, const Path& file, const std::string& embedded) {
    const auto [entry, isNew] = read_.try_emplace(file);
    if (isNew) {
        const Path& holder = embedded.empty() ? file : meshFile_;
        const std::string name = validUtf8(pathText(holder.filename()));
        try {
            std::string bytes =
                embedded.empty() ? InputFile(file).readAll(maxPictureMegabytes) : embedded;
            const bool isFlipped =
                kind == MapKind::Normal && isNamedAsDirectX(pathText(file.filename()));
            entry->second = {isFlipped ? withGreenFlipped(bytes, kindByExtension(file))
                                       : asPngOrJpeg(std::move(bytes), kindByExtension(file)),
                             holder};
        } catch (const Error& error) {
            warnings_.push_back(
                embedded.empty()
                    ? Message::tr("Skipped the texture %1: %2", {name, error.what()})
                    : Message::tr("Skipped the texture in %1: %2", {name, error.what()}));
        }
    }
    return entry->second;
}

std::optional<Colour> meanColourOf(const Mesh& mesh, const EncodedImage& colourMap) {
    constexpr int side = 64;
    QBuffer bytes;
    bytes.setData(colourMap ? QByteArray::fromRawData(colourMap->data(), std::ssize(*colourMap))
                            : QByteArray());
    QImageReader reader(&bytes);
    reader.setScaledSize({side, side});
    const QImage image = reader.read();
    if (image.isNull() && mesh.colours.empty()) {
        return std::nullopt;
    }
    const auto pixelOf = [](float share) {
        return static_cast<int>(std::max(0.0F, share - std::floor(share)) * (side - 1));
    };
    Eigen::Vector4d sum = Eigen::Vector4d::Zero();
    for (const Triangle& triangle : mesh.triangles) {
        Eigen::Vector4d colour(255, 255, 255, 1);
        if (!image.isNull()) {
            const Vec2 uv =
                (mesh.uvs[triangle[0]] + mesh.uvs[triangle[1]] + mesh.uvs[triangle[2]]) / 3;
            const QRgb pixel = image.pixel(pixelOf(uv.x()), side - 1 - pixelOf(uv.y()));
            colour = Eigen::Vector4d(qRed(pixel), qGreen(pixel), qBlue(pixel), 1);
        }
        if (!mesh.colours.empty()) {
            colour.head<3>().array() *=
                mesh.colours[triangle[0]].unaryExpr(&srgbFromLinear).cast<double>().array();
        }
        sum += mesh.areaNormal(triangle).cast<double>().norm() * colour;
    }
    const auto mean = (sum / sum.w()).array().round().cast<std::uint8_t>().eval();
    return Colour{mean.x(), mean.y(), mean.z()};
}

} // namespace scarp
