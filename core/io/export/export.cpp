#include "core/io/export/export.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/io/export/fbx.h"
#include "core/io/export/glb.h"
#include "core/io/export/placement_json.h"
#include "core/io/file_batch.h"
#include "core/io/rocks/rock_files.h"

namespace scarp {
namespace {

struct Exporter {
    std::string_view extension;
    std::string_view label;
    std::string (*encode)(const ExportScene&);
    bool holdsMeshes;
};

constexpr std::array exporters{
    Exporter{".json", QT_TRANSLATE_NOOP("Declarations", "Placement JSON"), encodePlacements, false},
    Exporter{".fbx", QT_TRANSLATE_NOOP("Declarations", "FBX scene"), encodeFbx, true},
    Exporter{".glb", QT_TRANSLATE_NOOP("Declarations", "Binary glTF scene"), encodeGlb, true}};

const Exporter* findExporter(const Path& file) {
    const std::string extension = lowerCase(pathText(file.extension()));
    for (const Exporter& exporter : exporters) {
        if (exporter.extension == extension) {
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
        known.push_back(format.extension);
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
    std::vector<Path> inputs{project.heightmap, project.exclusion};
    for (const Path& path : project.rocks) {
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

bool isMeshInRockFolder(const Project& project, const Path& file) {
    const Exporter* exporter = findExporter(file);
    return exporter != nullptr && exporter->holdsMeshes &&
           isAmong(file.parent_path() / ".", project.rocks);
}

} // namespace

std::vector<ExportFormat> exportFormats() {
    std::vector<ExportFormat> formats;
    formats.reserve(exporters.size());
    for (const Exporter& exporter : exporters) {
        formats.push_back({std::string(exporter.extension), std::string(exporter.label)});
    }
    return formats;
}

void checkExportFormat(const Path& file) {
    exporterOf(file);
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

std::string encodeRocks(const Project& project, const Evaluation& evaluation, const Path& file) {
    const Exporter& exporter = exporterOf(file);
    const Scene& scene = evaluation.scene;
    try {
        return exporter.encode({*scene.terrain, *scene.library, evaluation.rocks(),
                                Eigen::Vector3d(project.heightmapOptions.origin.data())});
    } catch (const Error& error) {
        throw Error(pathText(file) + ": " + error.what());
    }
}

void exportRocks(const Project& project, const Evaluation& evaluation,
                 const std::vector<Path>& files) {
    checkOutputs(project, files);
    FileBatch batch;
    for (const Path& file : files) {
        batch.add(file, encodeRocks(project, evaluation, file));
    }
    batch.commit();
}

std::vector<std::string> exportWarnings(const Project& project, const Evaluation& evaluation,
                                        const std::vector<Path>& files) {
    std::vector<std::string> warnings;
    if (evaluation.rocks().empty()) {
        warnings.emplace_back("no rocks were placed");
    }
    for (const Path& file : files) {
        if (isMeshInRockFolder(project, file)) {
            warnings.push_back(pathText(file) + " is in a folder of rocks, and will be read as a "
                                                "rock the next time; move it elsewhere");
        }
    }
    return warnings;
}

} // namespace scarp
