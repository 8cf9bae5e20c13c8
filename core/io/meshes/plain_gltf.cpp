#include "core/io/meshes/plain_gltf.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/little_endian.h"
#include "core/io/meshes/gltf_json.h"
#include "core/io/meshes/mesh_limits.h"
#include "core/io/meshes/meshopt_view.h"

#include <nlohmann/json.hpp>

#include <QString>

namespace scarp {
namespace {

using Gltf = nlohmann::json;

enum class GltfComponent { Byte = 5120, UnsignedByte, Short, UnsignedShort, Float = 5126 };

/// A list or an object that the file may leave out.
Gltf& optionalPart(Gltf& owner, const char* key) {
    thread_local Gltf none;
    return owner.contains(key) ? owner[key] : none;
}

template <class Stored>
float takeComponent(std::string_view& bytes, bool isNormalised) {
    const auto value = static_cast<float>(takeLittleEndian<Stored>(bytes));
    return isNormalised ? std::max(value / std::numeric_limits<Stored>::max(), -1.0F) : value;
}

/// The bytes of one component, and how to take it.
std::pair<std::size_t, float (*)(std::string_view&, bool)> readerOf(GltfComponent type) {
    switch (type) {
    case GltfComponent::Byte:
        return {1, takeComponent<std::int8_t>};
    case GltfComponent::UnsignedByte:
        return {1, takeComponent<std::uint8_t>};
    case GltfComponent::Short:
        return {2, takeComponent<std::int16_t>};
    case GltfComponent::UnsignedShort:
        return {2, takeComponent<std::uint16_t>};
    default:
        throw Error(
            Message::tr("the glTF is damaged: its vertices are numbers of an unknown kind"));
    }
}

UvMapping uvMappingOfGltf(const Gltf& material) {
    using Place = Gltf::json_pointer;
    // With no colour texture, the others still tell how quantised UVs are to be read.
    for (const char* place :
         {"/pbrMetallicRoughness/baseColorTexture",
          "/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture", "/normalTexture"}) {
        if (!material.contains(Place(place))) {
            continue;
        }
        const Gltf& texture = material.at(Place(place));
        const Gltf change =
            texture.value(Place("/extensions/KHR_texture_transform"), Gltf::object());
        UvMapping mapping{change.value("texCoord", texture.value("texCoord", 0))};
        if (!change.empty()) {
            const auto [u, v] = change.value("offset", std::array{0.0F, 0.0F});
            const auto [width, height] = change.value("scale", std::array{1.0F, 1.0F});
            // The file's V runs downwards, and its angles are counter-clockwise in the picture.
            const Eigen::Affine2f flip = Eigen::Translation2f(0, 1) * Eigen::Scaling(1.0F, -1.0F);
            mapping.transform = flip * Eigen::Translation2f(u, v) *
                                Eigen::Rotation2Df(-change.value("rotation", 0.0F)) *
                                Eigen::Scaling(width, height) * flip;
        }
        return mapping;
    }
    return {};
}

class GltfRewriter {
public:
    GltfRewriter(const GltfChunks& chunks, Path folder)
        : folder_(std::move(folder)),
          root_(Gltf::parse(
              QString::fromUtf8(chunks.json.data(), std::ssize(chunks.json)).toStdString(), nullptr,
              true, true)) {
        for (Gltf& buffer : optionalPart(root_, "buffers")) {
            if (!buffer.contains("uri") && plain_.buffers.empty() && !chunks.binary.empty()) {
                buffer["uri"] = keep(std::string(chunks.binary));
            }
        }
    }

    PlainGltf rewrite() {
        for (const char* unused : {"animations", "skins"}) {
            root_.erase(unused);
        }
        for (Gltf& node : optionalPart(root_, "nodes")) {
            node.erase("skin");
        }
        for (std::size_t view = 0; view < optionalPart(root_, "bufferViews").size(); ++view) {
            decompress(view);
        }
        for (Gltf& mesh : optionalPart(root_, "meshes")) {
            for (Gltf& primitive : optionalPart(mesh, "primitives")) {
                rewritePrimitive(primitive);
            }
        }
        for (Gltf& texture : optionalPart(root_, "textures")) {
            const Gltf::json_pointer webP("/extensions/EXT_texture_webp/source");
            if (!texture.contains("source") && texture.contains(webP)) {
                texture["source"] = texture.at(webP);
            }
        }
        for (Gltf& material : optionalPart(root_, "materials")) {
            const std::string name = "material " + std::to_string(plain_.uvMappings.size());
            material["name"] = name;
            plain_.uvMappings[name] = uvMappingOfGltf(material);
        }
        plain_.json = root_.dump();
        return std::move(plain_);
    }

private:
    /// Returns the name by which Assimp can open them.
    std::string keep(std::string bytes) {
        keptBytes_ += bytes.size();
        if (keptBytes_ > std::size_t{2} * maxMeshFileMegabytes << 20U) {
            throw Error(Message::tr("it is too large once it is unpacked"));
        }
        std::string name = "scarp_buffer_" + std::to_string(plain_.buffers.size());
        plain_.buffers[name] = std::move(bytes);
        return name;
    }

    /// Returns a view of them all.
    Gltf addBuffer(std::string bytes) {
        const std::size_t size = bytes.size();
        root_["buffers"].push_back({{"byteLength", size}, {"uri", keep(std::move(bytes))}});
        return {{"buffer", root_["buffers"].size() - 1}, {"byteLength", size}};
    }

    std::string_view bytesOfView(const Gltf& view) {
        Gltf& uri = root_.at("buffers").at(view.at("buffer").get<std::size_t>()).at("uri");
        if (const auto text = uri.get<std::string>(); text.starts_with("data:")) {
            uri =
                keep(QByteArray::fromBase64(text.substr(text.find(',') + 1).c_str()).toStdString());
        } else if (!plain_.buffers.contains(text)) {
            const Path name =
                pathFromText(QByteArray::fromPercentEncoding(text.c_str()).toStdString());
            uri = keep(namingFile(
                name, [&] { return InputFile(folder_ / name).readAll(maxMeshFileMegabytes); }));
        }
        std::string_view bytes = plain_.buffers.at(uri.get<std::string>());
        takeBytes(bytes, view.value("byteOffset", std::size_t{0}));
        return takeBytes(bytes, view.at("byteLength").get<std::size_t>());
    }

    void decompress(std::size_t index) {
        Gltf& view = root_["bufferViews"].at(index);
        for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
            if (optionalPart(view, "extensions").contains(name)) {
                const Gltf packed = view["extensions"][name];
                view.update(addBuffer(decodeMeshoptView({bytesOfView(packed), packed.at("count"),
                                                         packed.at("byteStride"), packed.at("mode"),
                                                         packed.value("filter", "NONE")})));
                view.erase("byteOffset");
                view.erase("extensions");
            }
        }
    }

    void rewritePrimitive(Gltf& primitive) {
        primitive.erase("targets");
        Gltf& attributes = primitive.at("attributes");
        if (optionalPart(primitive, "extensions").contains("KHR_draco_mesh_compression")) {
            return;
        }
        for (auto at = attributes.begin(); at != attributes.end();) {
            const std::string& name = at.key();
            if (name == "POSITION" || name == "NORMAL" || name == "COLOR_0" ||
                name.starts_with("TEXCOORD_")) {
                makeFloats(root_.at("accessors").at(at->get<std::size_t>()));
                ++at;
            } else {
                at = attributes.erase(at);
            }
        }
    }

    void makeFloats(Gltf& accessor) {
        const auto type = static_cast<GltfComponent>(accessor.at("componentType").get<int>());
        if (type == GltfComponent::Float) {
            return;
        }
        if (accessor.contains("sparse")) {
            throw Error(Message::tr(
                "its vertices are both quantised and sparse, which Scarp does not read"));
        }
        const auto [size, take] = readerOf(type);
        const std::size_t components = accessor.at("type") == "VEC2"   ? 2
                                       : accessor.at("type") == "VEC3" ? 3
                                                                       : 4;
        const Gltf& view = root_.at("bufferViews").at(accessor.at("bufferView").get<std::size_t>());
        const std::size_t stride =
            std::max(view.value("byteStride", std::size_t{0}), size * components);
        const bool isNormalised = accessor.value("normalized", false);
        std::string_view rest = bytesOfView(view);
        takeBytes(rest, accessor.value("byteOffset", std::size_t{0}));
        std::string floats;
        for (auto count = accessor.at("count").get<std::size_t>(); count > 0; --count) {
            std::string_view vertex = takeBytes(rest, count > 1 ? stride : size * components);
            for (std::size_t component = 0; component < components; ++component) {
                appendLittleEndian(floats, take(vertex, isNormalised));
            }
        }
        root_["bufferViews"].push_back(addBuffer(std::move(floats)));
        accessor = {{"bufferView", root_["bufferViews"].size() - 1},
                    {"componentType", static_cast<int>(GltfComponent::Float)},
                    {"count", accessor["count"]},
                    {"type", accessor["type"]}};
    }

    Path folder_;
    Gltf root_;
    PlainGltf plain_;
    std::size_t keptBytes_ = 0;
};

} // namespace

PlainGltf plainGltf(std::string_view bytes, FileKind kind, const Path& folder) {
    try {
        return GltfRewriter(chunksOfGltf(bytes, kind), folder).rewrite();
    } catch (const Gltf::exception& fault) {
        const std::string_view text = fault.what();
        throw Error(Message::tr("the glTF is damaged: %1",
                                {excerpt(trimmed(text.substr(text.find(']') + 1)))}));
    }
}

} // namespace scarp
