#include "core/io/meshes/colour_texture.h"

#include "core/base/text.h"
#include "core/io/meshes/mesh_names.h"
#include "core/io/meshes/rock_files.h"

#include <QBuffer>
#include <QImageReader>

#include <algorithm>
#include <map>

namespace scarp {
namespace {

constexpr int maxTextureMegabytes = 128;

bool isPngOrJpeg(std::string_view bytes) {
    return bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF");
}

/// Opening others would make an input of an export that is named after its rock.
bool hasTextureName(const Path& file) {
    constexpr std::array extensions{"png", "jpg", "jpeg", "jpe", "jfif"};
    return std::ranges::count(extensions, extensionOf(file)) > 0;
}

/// Empty for any other file: a rock without its texture is still a rock.
std::string imageBytes(const Path& path) {
    try {
        InputFile file(path);
        return isPngOrJpeg(file.head(4)) ? file.readAll(maxTextureMegabytes) : std::string();
    } catch (const Error&) {
        return {};
    }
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

/// The first image with one of `stems` (in lower case), in the folder or its texture folder.
std::string imageNear(const Path& folder, const std::vector<std::string>& stems) {
    std::vector<Path> files = entriesOf(folder);
    for (const Path& entry : entriesOf(folder)) {
        const std::string name = lowerCase(pathText(entry.filename()));
        if (name == "textures" || name == "texture" || name.ends_with(".fbm")) {
            const std::vector<Path> inside = entriesOf(entry);
            files.insert(files.end(), inside.begin(), inside.end());
        }
    }
    for (const std::string& stem : stems) {
        for (const Path& file : files) {
            if (lowerCase(pathText(file.stem())) == stem && hasTextureName(file)) {
                if (std::string bytes = imageBytes(file); !bytes.empty()) {
                    return bytes;
                }
            }
        }
    }
    return {};
}

std::string textureBytes(const RockParts& rock, const MeshFile& mesh, const Path& meshFile) {
    const Path folder = meshFile.parent_path();
    std::vector<std::string> stems;
    if (const TextureSource* source = mainTexture(rock, mesh)) {
        if (isPngOrJpeg(source->bytes)) {
            return source->bytes;
        }
        std::string text = validUtf8(source->path);
        std::replace(text.begin(), text.end(), '\\', '/');
        const Path named = pathFromText(text);
        // An absolute path is one on the author's machine, so only its last name is of use.
        if (!named.empty() && !named.has_root_path()) {
            if (std::string bytes = imageBytes(folder / named); !bytes.empty()) {
                return bytes;
            }
        }
        stems.push_back(lowerCase(pathText(named.stem())));
    }
    const std::string fileStem = pathText(meshFile.stem());
    for (const std::string& name :
         {splitLodName(rock.name).base, lowerCase(fileStem), splitLodName(fileStem).base}) {
        for (const char* ending : {"_color", "_colour", "_basecolor", "_base_color", "_albedo",
                                   "_diffuse", "_col", ""}) {
            stems.push_back(name + ending);
        }
    }
    return imageNear(folder, stems);
}

} // namespace

std::vector<std::byte> colourTextureOf(const RockParts& rock, const MeshFile& mesh,
                                       const Path& meshFile) {
    const std::string text = textureBytes(rock, mesh, meshFile);
    const auto bytes = std::as_bytes(std::span(text));
    return {bytes.begin(), bytes.end()};
}

std::optional<Colour> meanColourOf(const Prefab& prefab) {
    constexpr int side = 64;
    QBuffer bytes;
    bytes.setData(QByteArrayView(prefab.colourTexture).toByteArray());
    QImageReader reader(&bytes);
    reader.setScaledSize({side, side});
    const QImage image = reader.read();
    if (image.isNull()) {
        return std::nullopt;
    }
    const auto pixelOf = [](float share) {
        return static_cast<int>(std::max(0.0F, share - std::floor(share)) * (side - 1));
    };
    const Mesh& mesh = prefab.mesh;
    Eigen::Vector4d sum = Eigen::Vector4d::Zero();
    for (const Triangle& triangle : mesh.triangles) {
        const Vec2 uv = (mesh.uvs[triangle[0]] + mesh.uvs[triangle[1]] + mesh.uvs[triangle[2]]) / 3;
        const QRgb pixel = image.pixel(pixelOf(uv.x()), side - 1 - pixelOf(uv.y()));
        sum += mesh.areaNormal(triangle).cast<double>().norm() *
               Eigen::Vector4d(qRed(pixel), qGreen(pixel), qBlue(pixel), 1);
    }
    const auto mean = (sum / sum.w()).array().round().cast<std::uint8_t>().eval();
    return Colour{mean.x(), mean.y(), mean.z()};
}

} // namespace scarp
