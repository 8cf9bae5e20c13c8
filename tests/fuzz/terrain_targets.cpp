#include "core/io/meshes/far_vertices.h"
#include "core/io/meshes/fbx_facts.h"
#include "core/io/meshes/mesh_limits.h"
#include "core/io/meshes/mesh_names.h"
#include "core/io/meshes/plain_gltf.h"
#include "core/io/terrain/mask_file.h"
#include "tests/fuzz/fuzzing.h"

#include <zlib.h>

#include <QtEndian>

#include <array>

namespace scarp::fuzz {
namespace {

/// Other formats have their own targets, and Assimp is not ours to fuzz.
void loadIf(FileKind kind, const Path& file, const HeightmapOptions& options = {}) {
    allowingRefusal([&] {
        InputFile input(file);
        if (kindOf(input) == kind) {
            loadTerrain(file, options);
            loadMask(file);
        }
    });
}

/// Without this, nearly every mutation would stop at a checksum.
std::string withPngChecksums(std::string bytes) {
    for (std::size_t at = 8; at + 12 <= bytes.size();) {
        const std::size_t length = qFromBigEndian<quint32>(&bytes[at]);
        if (at + 12 + length > bytes.size()) {
            break;
        }
        const auto sum = crc32_z(0, reinterpret_cast<const Bytef*>(&bytes[at + 4]), length + 4);
        qToBigEndian(static_cast<quint32>(sum), &bytes[at + 8 + length]);
        at += 12 + length;
    }
    return bytes;
}

} // namespace

void asc(std::string_view bytes) {
    loadIf(FileKind::EsriGrid, scratchFile("a.asc", bytes));
}

void xyz(std::string_view bytes) {
    loadIf(FileKind::XyzGrid, scratchFile("a.xyz", bytes));
}

void hgt(std::string_view bytes) {
    loadIf(FileKind::Srtm, scratchFile("N44E007.hgt", bytes));
}

void ter(std::string_view bytes) {
    loadIf(FileKind::Terragen, scratchFile("a.ter", bytes));
}

void pgm(std::string_view bytes) {
    loadIf(FileKind::Pgm, scratchFile("a.pgm", bytes));
}

void tga(std::string_view bytes) {
    loadIf(FileKind::Tga, scratchFile("a.tga", bytes));
}

void gltf(std::string_view bytes) {
    allowingRefusal([&] {
        const FileKind kind = bytes.starts_with("glTF") ? FileKind::Glb : FileKind::Gltf;
        checkMeshBytes(bytes, kind, maxRockFileTriangles);
        require(!plainGltf(bytes, kind, scratchFile("a.bin", bytes).parent_path()).json.empty());
    });
}

void raw(std::string_view bytes) {
    if (bytes.empty()) {
        return;
    }
    const int choice = static_cast<unsigned char>(bytes[0]);
    HeightmapOptions options;
    options.from = static_cast<HeightConvention>(choice / 4 % 4);
    options.flipRows = choice >= 128;
    const char* name = std::array{"a.raw", "a.r8", "a.r16", "a.r32"}.at(choice % 4);
    loadIf(FileKind::Unknown, scratchFile(name, bytes.substr(1)), options);
}

void sniff(std::string_view bytes) {
    require(splitLodName(bytes).base.size() <= bytes.size());
    isHelperName(bytes);
    splitLevelName(bytes);
    subjectWordsOf(bytes);
    fbxLodGroups(bytes);
    allowingRefusal([&] {
        // These two are known by their names.
        InputFile input(scratchFile(bytes.starts_with('<') ? "a.dae" : "a.stl", bytes));
        if (const FileKind kind = kindOf(input); isMesh(kind)) {
            checkMeshBytes(bytes, kind, maxRockFileTriangles);
            std::string moved(bytes);
            moveFarVertices(moved, kind);
        }
    });
}

void png(std::string_view bytes) {
    loadIf(FileKind::Png, scratchFile("a.png", withPngChecksums(std::string(bytes))));
}

void tiff(std::string_view bytes) {
    loadIf(FileKind::Tiff, scratchFile("a.tif", bytes));
}

void exr(std::string_view bytes) {
    loadIf(FileKind::Exr, scratchFile("a.exr", bytes));
}

} // namespace scarp::fuzz
