#include "core/io/export/export.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/io/export/csv.h"
#include "core/io/export/fbx.h"
#include "core/io/export/fbx_reader.h"
#include "core/io/export/glb.h"
#include "core/io/export/glb_reader.h"
#include "core/io/export/placement_json.h"
#include "core/io/export/placement_reader.h"
#include "core/io/export/rock_mask.h"
#include "core/io/export/tscn.h"
#include "core/io/export/usda.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"
#include "core/io/library/library_file.h"
#include "core/io/meshes/rock_files.h"
#include "core/io/terrain/terrain_description.h"
#include "core/placement/rocks.h"

#include <set>

namespace scarp {
namespace {

struct Exporter {
    ExportFormat format;
    Encoded (*encode)(const ExportScene&);
    FingerprintReader readBack;
};

constexpr std::array exporters{
    Exporter{{".json", QT_TRANSLATE_NOOP("Declarations", "Placement JSON")},
             encodePlacements,
             fingerprintsOfPlacements},
    Exporter{{".fbx", QT_TRANSLATE_NOOP("Declarations", "FBX scene"), true, true},
             encodeFbx,
             fingerprintsOfFbx},
    Exporter{{".glb", QT_TRANSLATE_NOOP("Declarations", "Binary glTF scene"), true, true},
             encodeGlb,
             fingerprintsOfGlb},
    Exporter{
        {".csv", QT_TRANSLATE_NOOP("Declarations", "CSV table")}, encodeCsv, fingerprintsOfCsv},
    Exporter{{".usda", QT_TRANSLATE_NOOP("Declarations", "USD point instancer"), true},
             encodeUsda,
             fingerprintsOfUsda},
    Exporter{{".tscn", QT_TRANSLATE_NOOP("Declarations", "Godot scene"), true},
             encodeTscn,
             fingerprintsOfTscn}};

const Exporter* findExporter(const Path& file) {
    const std::string extension = lowerCase(pathText(file.extension()));
    for (const Exporter& exporter : exporters) {
        if (exporter.format.extension == extension) {
            return &exporter;
        }
    }
    return nullptr;
}

const Exporter& exporterOf(const Path& file) {
    if (const Exporter* exporter = findExporter(file)) {
        return *exporter;
    }
    std::vector<std::string> known;
    for (const ExportFormat& format : exportFormats()) {
        known.emplace_back(format.extension);
    }
    throw Error(pathText(file) + ": the extension picks the format, and must be one of " +
                joined(known, ", "));
}

bool isAmong(const Path& file, const std::vector<Path>& others) {
    return std::any_of(others.begin(), others.end(), [&](const Path& other) {
        return !other.empty() && isSameFile(file, other);
    });
}

std::vector<Path> inputsOf(const Project& project) {
    std::vector<Path> inputs = filesOfTerrain(project.heightmap);
    inputs.push_back(project.exclusion);
    for (const MaskImage& mask : project.markup.masks) {
        inputs.push_back(mask.file);
    }
    std::vector<Path> rocks = libraryContents(project.rocks);
    rocks.insert(rocks.end(), project.rocks.begin(), project.rocks.end());
    for (const Path& path : rocks) {
        inputs.push_back(path);
        try {
            std::vector<std::string> warnings;
            for (const RockFile& rock : findRockFiles({path}, warnings)) {
                inputs.push_back(rock.path);
            }
        } catch (const Error&) {
            continue; // Rocks that have gone cannot be overwritten.
        }
    }
    return inputs;
}

bool isInRockFolder(const Project& project, const Path& file) {
    const Path folder = file.parent_path() / ".";
    return isAmong(folder, project.rocks) || isAmong(folder, libraryContents(project.rocks));
}

bool isMeshInRockFolder(const Project& project, const Path& file) {
    const std::string extension = extensionOf(file);
    return (extension == "fbx" || extension == "glb") && isInRockFolder(project, file);
}

template <class Encode>
auto encodeNaming(const Path& file, const Encode& encode) {
    try {
        return encode();
    } catch (const Error& error) {
        throw Error(pathText(file) + ": " + error.what());
    }
}

} // namespace

std::vector<ExportFormat> exportFormats() {
    std::vector<ExportFormat> formats;
    formats.reserve(exporters.size());
    for (const Exporter& exporter : exporters) {
        formats.push_back(exporter.format);
    }
    return formats;
}

ExportFormat exportFormatOf(const Path& file) {
    return exporterOf(file).format;
}

void checkExport(const Project& project, std::vector<Path> files, const Path& rockMask) {
    for (const Path& file : files) {
        exporterOf(file);
    }
    if (!rockMask.empty()) {
        if (extensionOf(rockMask) != "png") {
            throw Error(pathText(rockMask) + ": the rock mask is a PNG, so must end in .png");
        }
        files.push_back(rockMask);
    }
    checkOutputs(project, files);
}

void checkOutputs(const Project& project, const std::vector<Path>& files) {
    const std::vector<Path> inputs = inputsOf(project);
    std::vector<Path> earlier;
    for (const Path& file : files) {
        checkWritable(file);
        std::error_code ignored;
        if (isAmong(file, inputs) || (isMeshInRockFolder(project, file) && exists(file, ignored))) {
            throw Error(pathText(file) + ": it is an input, and would be overwritten");
        }
        if (isAmong(file, earlier)) {
            throw Error(pathText(file) + ": it is named as an output twice");
        }
        earlier.push_back(file);
    }
}

std::size_t exportedRockCount(const Evaluation& evaluation) {
    std::size_t count = 0;
    for (const Placement& rock : finalRocks(evaluation)) {
        count +=
            std::max<std::size_t>(1, evaluation.scene.library->at(rock.prefab)->members.size());
    }
    return count;
}

std::string encodeRocks(const Project& project, const Evaluation& evaluation, const Path& file) {
    const Exporter& exporter = exporterOf(file);
    return encodeNaming(file, [&] { return exporter.encode({project, evaluation}); }).bytes;
}

ExportSummary addExports(FileBatch& batch, const Project& project, const Evaluation& evaluation,
                         const std::vector<Path>& files, const Path& rockMask) {
    const ExportScene scene(project, evaluation);
    ExportSummary summary{scene.rocks().size(), {}};
    std::set<Path> sideFiles;
    for (const Path& file : files) {
        const Exporter& exporter = exporterOf(file);
        Encoded encoded = encodeNaming(file, [&] { return exporter.encode(scene); });
        for (const auto& [name, bytes] : encoded.sideFiles) {
            const Path side = file.parent_path() / pathFromText(name);
            if (sideFiles.insert(side).second) {
                batch.addFolder(side.parent_path());
                batch.add(side, bytes);
            }
        }
        batch.add(file, encoded.bytes);
        summary.files.push_back(
            {file, changesSince(file, std::move(encoded.bytes), summary.rocks, exporter.readBack)});
    }
    if (!rockMask.empty()) {
        batch.add(rockMask, encodeNaming(rockMask, [&] { return encodeRockMask(scene); }));
    }
    return summary;
}

ExportSummary exportRocks(const Project& project, const Evaluation& evaluation,
                          const std::vector<Path>& files, const Path& rockMask) {
    checkExport(project, files, rockMask);
    FileBatch batch;
    ExportSummary summary = addExports(batch, project, evaluation, files, rockMask);
    batch.commit();
    return summary;
}

std::vector<std::string> exportWarnings(const Project& project, const Evaluation& evaluation,
                                        const std::vector<Path>& files) {
    std::vector<std::string> warnings;
    if (finalRocks(evaluation).empty()) {
        warnings.emplace_back("no rocks were placed");
    }
    for (const Path& file : files) {
        if (isMeshInRockFolder(project, file)) {
            warnings.push_back(pathText(file) + " is in a folder of rocks, and will be read as a "
                                                "rock the next time; move it elsewhere");
        } else if (extensionOf(file) == "tscn" && isInRockFolder(project, file)) {
            warnings.push_back(pathText(file) +
                               " is in a folder of rocks, where its meshes will "
                               "be read as rocks the next time; move it elsewhere");
        }
    }
    return warnings;
}

} // namespace scarp
