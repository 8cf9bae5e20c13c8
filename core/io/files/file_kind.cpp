#include "core/io/files/file_kind.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace scarp {
namespace {

using namespace std::string_view_literals;
using KindMark = std::pair<std::string_view, FileKind>;

constexpr std::array<KindMark, 8> kindSignatures{{{"\x89PNG"sv, FileKind::Png},
                                                  {"II*\0"sv, FileKind::Tiff},
                                                  {"MM\0*"sv, FileKind::Tiff},
                                                  {"II+\0"sv, FileKind::Tiff},
                                                  {"MM\0+"sv, FileKind::Tiff},
                                                  {"v/1\x01"sv, FileKind::Exr},
                                                  {"Kaydara FBX Binary"sv, FileKind::Fbx},
                                                  {"glTF"sv, FileKind::Glb}}};

constexpr std::array<KindMark, 9> kindExtensions{{{"png", FileKind::Png},
                                                  {"tif", FileKind::Tiff},
                                                  {"tiff", FileKind::Tiff},
                                                  {"exr", FileKind::Exr},
                                                  {"asc", FileKind::EsriGrid},
                                                  {"fbx", FileKind::Fbx},
                                                  {"obj", FileKind::Obj},
                                                  {"gltf", FileKind::Gltf},
                                                  {"glb", FileKind::Glb}}};

void refuseForeignFormat(std::string_view head) {
    if (head.starts_with("version https://git-lfs")) {
        throw Error("it is a Git LFS pointer, not the file itself; run \"git lfs pull\"");
    }
    if (head.starts_with("PK\x03\x04")) {
        throw Error("it is a ZIP archive; unpack it first");
    }
    // RAW data may start with any bytes, so a short signature is not enough.
    const auto hasAt = [&](std::size_t offset, std::string_view mark) {
        return head.substr(std::min(offset, head.size())).starts_with(mark);
    };
    if (hasAt(0, "\xFF\xD8\xFF") && (hasAt(6, "JFIF") || hasAt(6, "Exif"))) {
        throw Error("it is a JPEG picture, which Scarp does not read; save it as PNG");
    }
    if (hasAt(0, "RIFF") && hasAt(8, "WEBP")) {
        throw Error("it is a WebP picture, which Scarp does not read; save it as PNG");
    }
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
    if (const FileKind kind = kindOfText(head); kind != FileKind::Unknown) {
        return kind;
    }
    const FileKind named = kindByExtension(file.path());
    const bool isText =
        named == FileKind::EsriGrid || named == FileKind::Obj || named == FileKind::Gltf;
    return isText ? named : FileKind::Unknown;
}

bool isMesh(FileKind kind) {
    return kind == FileKind::Fbx || kind == FileKind::Obj || kind == FileKind::Gltf ||
           kind == FileKind::Glb;
}

} // namespace scarp
