#include "core/io/export/export.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/io/export/cell_names.h"
#include "core/io/export/csv.h"
#include "core/io/export/fbx.h"
#include "core/io/export/fbx_reader.h"
#include "core/io/export/glb.h"
#include "core/io/export/glb_reader.h"
#include "core/io/export/output_checks.h"
#include "core/io/export/placement_json.h"
#include "core/io/export/placement_reader.h"
#include "core/io/export/rock_mask.h"
#include "core/io/export/tscn.h"
#include "core/io/export/usda.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"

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
    throw Error(Message::tr("%1: the extension picks the format, and must be one of %2",
                            {pathText(file), joined(known, ", ")}));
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

std::string encodeRocks(const Project& project, const Dressing& dressing, const Path& file) {
    const Exporter& exporter = exporterOf(file);
    return encodeNaming(file,
                        [&] {
                            return exporter.encode({project, project.exports.front(), dressing});
                        })
        .bytes;
}

std::string ExportWriter::encode(const ExportScene& scene, const Path& file) {
    const Exporter& exporter = exporterOf(file);
    Encoded encoded = encodeNaming(file, [&] { return exporter.encode(scene); });
    for (const auto& [name, bytes] : encoded.sideFiles) {
        const Path side = file.parent_path() / pathFromText(name);
        if (sideFiles_.insert(side).second && !fileHoldsExactly(side, bytes)) {
            batch_.addFolder(side.parent_path());
            batch_.add(side, bytes);
        }
    }
    return std::move(encoded.bytes);
}

ExportedFile ExportWriter::addFile(const ExportScene& scene, const Path& file) {
    std::string bytes = encode(scene, file);
    batch_.add(file, bytes);
    return {file,
            changesSince(file, std::move(bytes), scene.rocks().size(), exporterOf(file).readBack)};
}

CellFiles ExportWriter::cellFilesOf(const Path& pattern) {
    return {pattern, exporterOf(pattern).readBack};
}

void ExportWriter::addCells(const ExportScene& scene, CellFiles& files) {
    files.add(batch_, scene,
              [&](const ExportScene& cell) { return encode(cell, files.pattern()); });
}

ExportSummary addExports(FileBatch& batch, const Project& project, const Dressing& dressing,
                         const std::vector<ExportSetup>& setups) {
    ExportSummary summary{dressing.exportedRockCount(), {}};
    ExportWriter writer(batch);
    for (const ExportSetup& setup : setups) {
        const ExportScene scene(project, setup, dressing);
        for (const Path& file : setup.files) {
            if (isCellPattern(file)) {
                CellFiles cells = ExportWriter::cellFilesOf(file);
                writer.addCells(scene, cells);
                cells.finish(batch, scene);
                summary.files.push_back({file, cells.changes(), cells.counts()});
            } else {
                summary.files.push_back(writer.addFile(scene, file));
            }
        }
        if (!setup.rockMask.empty()) {
            batch.add(setup.rockMask,
                      encodeNaming(setup.rockMask, [&] { return encodeRockMask(scene); }));
        }
    }
    return summary;
}

ExportSummary exportRocks(const Project& project, const Dressing& dressing,
                          const std::vector<ExportSetup>& setups, const SourceFiles& sources) {
    checkOutputs(checkedOutputsOf(setups), sources);
    FileBatch batch;
    ExportSummary summary = addExports(batch, project, dressing, setups);
    batch.commit();
    return summary;
}

FingerprintReader fingerprintReaderOf(const Path& file) {
    return exporterOf(file).readBack;
}

} // namespace scarp
