#include "core/io/meshes/colour_texture.h"

#include "core/base/message.h"
#include "core/io/files/picture.h"
#include "core/io/meshes/rock_files.h"
#include "core/io/meshes/texture_search.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <map>

namespace scarp {
namespace {

std::vector<std::byte> asPngOrJpeg(const std::string& bytes, const Path& name) {
    QByteArray encoded = QByteArray::fromRawData(bytes.data(), std::ssize(bytes));
    if (!bytes.starts_with("\x89PNG") && !bytes.starts_with("\xFF\xD8\xFF")) {
        constexpr int quickly = 80; // Qt calls a PNG's lack of compression its quality.
        QBuffer png;
        decodePicture(bytes, kindByExtension(name))
            .convertToFormat(QImage::Format_RGB888)
            .save(&png, "PNG", quickly);
        encoded = png.data();
    }
    const auto all = std::as_bytes(std::span(encoded.constData(), encoded.size()));
    return {all.begin(), all.end()};
}

const TextureSource* mainTexture(const RockParts& rock, const MeshFile& mesh) {
    std::map<std::size_t, float> areas;
    for (const MeshPart* part : rock.parts) {
        for (const Triangle& triangle : part->mesh.triangles) {
            areas[part->material] += part->mesh.areaNormal(triangle).norm();
        }
    }
    const auto largest = std::max_element(areas.begin(), areas.end(), [](auto first, auto second) {
        return first.second < second.second;
    });
    return largest->first < mesh.textures.size() ? &mesh.textures[largest->first] : nullptr;
}

} // namespace

ColourTexture TextureFinder::textureOf(const RockParts& rock) {
    if (!chosen_.empty()) {
        return read(chosen_);
    }
    const TextureSource* source = mainTexture(rock, mesh_);
    if (source != nullptr && !source->bytes.empty()) {
        const std::string name =
            validUtf8(source->path.substr(source->path.find_last_of("/\\") + 1));
        if (ColourTexture texture = read(meshFile_ / pathFromText(name), source->bytes);
            !texture.bytes.empty()) {
            return texture;
        }
    }
    for (const Path& file :
         likelyTextures(meshFile_, rock.name, source != nullptr ? source->path : "")) {
        if (const ColourTexture& texture = read(file); !texture.bytes.empty()) {
            return texture;
        }
    }
    return {};
}

const ColourTexture& TextureFinder::read(const Path& file, const std::string& embedded) {
    const auto [entry, isNew] = read_.try_emplace(file);
    if (isNew) {
        const std::string name = embedded.empty() ? validUtf8(pathText(file.filename()))
                                                  : validUtf8(pathText(meshFile_.filename()));
        try {
            entry->second = {asPngOrJpeg(embedded.empty()
                                             ? InputFile(file).readAll(maxPictureMegabytes)
                                             : embedded,
                                         file),
                             name};
        } catch (const Error& error) {
            warnings_.push_back(
                embedded.empty()
                    ? Message::tr("Skipped the texture %1: %2", {name, error.what()})
                    : Message::tr("Skipped the texture in %1: %2", {name, error.what()}));
        }
    }
    return entry->second;
}

std::optional<Colour> meanColourOf(const Prefab& prefab) {
    constexpr int side = 64;
    QBuffer bytes;
    bytes.setData(QByteArrayView(prefab.colourTexture).toByteArray());
    QImageReader reader(&bytes);
    reader.setScaledSize({side, side});
    const QImage image = reader.read();
    if (image.isNull() && prefab.mesh.colours.empty()) {
        return std::nullopt;
    }
    const auto pixelOf = [](float share) {
        return static_cast<int>(std::max(0.0F, share - std::floor(share)) * (side - 1));
    };
    const Mesh& mesh = prefab.mesh;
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
