#include "core/io/files/file_kind.h"

#include "core/base/message.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace scarp {
namespace {

using namespace std::string_view_literals;
using KindMark = std::pair<std::string_view, FileKind>;

constexpr auto kindSignatures = std::to_array<KindMark>({{"\x89PNG"sv, FileKind::Png},
                                                         {"II*\0"sv, FileKind::Tiff},
                                                         {"MM\0*"sv, FileKind::Tiff},
                                                         {"II+\0"sv, FileKind::Tiff},
                                                         {"MM\0+"sv, FileKind::Tiff},
                                                         {"v/1\x01"sv, FileKind::Exr},
                                                         {"TERRAGENTERRAIN "sv, FileKind::Terragen},
                                                         {"Kaydara FBX Binary"sv, FileKind::Fbx},
                                                         {"glTF"sv, FileKind::Glb},
                                                         {"ply\nformat"sv, FileKind::Ply},
                                                         {"ply\r\nformat"sv, FileKind::Ply}});

constexpr auto kindExtensions = std::to_array<KindMark>(
    {{"png", FileKind::Png},      {"tif", FileKind::Tiff},    {"tiff", FileKind::Tiff},
     {"exr", FileKind::Exr},      {"jpg", FileKind::Jpeg},    {"jpeg", FileKind::Jpeg},
     {"jpe", FileKind::Jpeg},     {"jfif", FileKind::Jpeg},   {"webp", FileKind::WebP},
     {"tga", FileKind::Tga},      {"pgm", FileKind::Pgm},     {"asc", FileKind::EsriGrid},
     {"xyz", FileKind::XyzGrid},  {"csv", FileKind::XyzGrid}, {"hgt", FileKind::Srtm},
     {"ter", FileKind::Terragen}, {"fbx", FileKind::Fbx},     {"obj", FileKind::Obj},
     {"gltf", FileKind::Gltf},    {"glb", FileKind::Glb},     {"ply", FileKind::Ply},
     {"dae", FileKind::Collada},  {"stl", FileKind::Stl}});

constexpr std::array kindsWithoutSignature{
    FileKind::Tga, FileKind::Pgm,  FileKind::EsriGrid, FileKind::XyzGrid, FileKind::Srtm,
    FileKind::Obj, FileKind::Gltf, FileKind::Ply,      FileKind::Collada, FileKind::Stl};

constexpr auto foreignMeshFormats =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"usd", "USD"},
                                                                  {"usda", "USD"},
                                                                  {"usdc", "USD"},
                                                                  {"usdz", "USD"},
                                                                  {"blend", "Blender"},
                                                                  {"max", "3ds Max"},
                                                                  {"3ds", "3D Studio"},
                                                                  {"ma", "Maya"},
                                                                  {"mb", "Maya"},
                                                                  {"c4d", "Cinema 4D"},
                                                                  {"abc", "Alembic"},
                                                                  {"ztl", "ZBrush"},
                                                                  {"uasset", "Unreal"},
                                                                  {"unitypackage", "Unity"}});

void refuseForeignFormat(std::string_view head) {
    if (head.starts_with("version https://git-lfs")) {
        throw Error(
            Message::tr("it is a Git LFS pointer, not the file itself; run \"git lfs pull\""));
    }
    if (head.starts_with("PK\x03\x04")) {
        throw Error(Message::tr("it is a ZIP archive; unpack it first"));
    }
}

/// RAW data may start with any bytes, so a short signature is not enough.
FileKind kindOfPicture(std::string_view head, FileKind named) {
    const auto hasAt = [&](std::size_t offset, std::string_view mark) {
        return head.substr(std::min(offset, head.size())).starts_with(mark);
    };
    if (hasAt(0, "\xFF\xD8\xFF") && (hasAt(6, "JFIF") || hasAt(6, "Exif") || isPicture(named))) {
        return FileKind::Jpeg;
    }
    return hasAt(0, "RIFF") && hasAt(8, "WEBP") ? FileKind::WebP : FileKind::Unknown;
}

FileKind kindOfText(std::string_view head) {
    const std::string text = lowerCase(trimmed(withoutByteOrderMark(head)));
    const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
    if (has("\0"sv)) {
        return FileKind::Unknown;
    }
    if (has("fbxheaderextension")) {
        return FileKind::Fbx;
    }
    if (text.starts_with('{') && (has("\"asset\"") || has("\"accessors\""))) {
        return FileKind::Gltf;
    }
    for (const std::string_view line : split(text, "\r\n")) {
        if (line.starts_with("ncols") || line.starts_with("nrows")) {
            return FileKind::EsriGrid;
        }
        if (line.starts_with("v ") && split(line, " ").size() >= 4 &&
            line.find_first_not_of("0123456789+-.,e ", 1) == std::string_view::npos) {
            return FileKind::Obj;
        }
    }
    return FileKind::Unknown;
}

} // namespace

FileKind kindByExtension(const Path& file) {
    const std::string extension = extensionOf(file);
    for (const auto& [name, kind] : kindExtensions) {
        if (extension == name) {
            return kind;
        }
    }
    return FileKind::Unknown;
}

FileKind kindOf(InputFile& file) {
    const std::string head = file.head(4096);
    for (const auto& [signature, kind] : kindSignatures) {
        if (head.starts_with(signature)) {
            return kind;
        }
    }
    refuseForeignFormat(head);
    const FileKind named = kindByExtension(file.path());
    for (const FileKind kind : {kindOfPicture(head, named), kindOfText(head)}) {
        if (kind != FileKind::Unknown) {
            return kind;
        }
    }
    if (const auto format = foreignMeshFormatOf(file.path())) {
        throw Error(Message::tr("Scarp does not read the %1 format; export it as FBX, glTF or OBJ",
                                {*format}));
    }
    return std::ranges::count(kindsWithoutSignature, named) > 0 ? named : FileKind::Unknown;
}

bool isPicture(FileKind kind) {
    return kind >= FileKind::Png && kind <= FileKind::Pgm;
}

bool isMesh(FileKind kind) {
    return kind >= FileKind::Fbx;
}

std::vector<std::string> extensionsOf(bool (*isWanted)(FileKind)) {
    std::vector<std::string> extensions;
    for (const auto& [name, kind] : kindExtensions) {
        if (isWanted(kind)) {
            extensions.emplace_back(name);
        }
    }
    return extensions;
}

std::optional<std::string_view> foreignMeshFormatOf(const Path& file) {
    for (const auto& [extension, format] : foreignMeshFormats) {
        if (extensionOf(file) == extension) {
            return format;
        }
    }
    return std::nullopt;
}

} // namespace scarp
