#include "core/io/export/output_checks.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/cell_names.h"
#include "core/io/export/export.h"
#include "core/io/export/placement_json.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/file_kind.h"

#include <set>

namespace scarp {
namespace {

bool isInRockFolder(const Path& file, const SourceFiles& sources) {
    return std::ranges::any_of(sources, [&](const SourceFile& source) {
        return (source.kind == SourceKind::Rocks || source.kind == SourceKind::LibraryRocks) &&
               isSameFile(file.parent_path() / ".", source.path);
    });
}

bool isMeshInRockFolder(const Path& file, const SourceFiles& sources) {
    return isMesh(kindByExtension(file)) && isInRockFolder(file, sources);
}

bool isInput(const Path& file, const SourceFiles& sources) {
    const auto isIt = [&](const SourceFile& source) {
        return (source.stamp.exists || source.kind != SourceKind::Companion) &&
               isSameFile(file, source.path);
    };
    // Coarser levels and collision hulls are never opened, but belong to the rocks all the same.
    std::error_code ignored;
    return std::ranges::any_of(sources, isIt) ||
           (isMeshInRockFolder(file, sources) && exists(file, ignored));
}

void checkCellSetup(const ExportSetup& setup, const Path& pattern) {
    if (!setup.streamingCell) {
        throw Error(
            Message::tr("%1: a file for each cell needs streaming cells (--streaming-cells)",
                        {pathText(pattern)}));
    }
    if (setup.terrainMesh && exportFormatOf(pattern).takesTerrain) {
        throw Error(
            Message::tr("%1: the terrain mesh cannot go into a file for each cell; export it apart",
                        {pathText(pattern)}));
    }
}

/// Any file that a pattern names may be replaced or removed.
void checkCellFiles(const Path& pattern, const std::vector<Path>& outputs,
                    const SourceFiles& sources) {
    const auto isItsCell = [&](const Path& file) {
        return isNamedAsCellOf(file, pattern) &&
               isSameFile(file, pattern.parent_path() / file.filename());
    };
    if (const auto twice = std::ranges::find_if(outputs, isItsCell); twice != outputs.end()) {
        throw Error(Message::tr("%1: it is named as an output twice", {pathText(*twice)}));
    }
    // There may be thousands, so only those that could be an input are looked at closely.
    std::error_code ignored;
    std::set<Path> sourceNames;
    for (const SourceFile& source : sources) {
        sourceNames.insert(weakly_canonical(source.path, ignored).filename());
    }
    const bool isAmongRocks = isMeshInRockFolder(pattern, sources);
    for (const Path& entry : entriesOf(pattern.parent_path())) {
        if (isNamedAsCellOf(entry, pattern) &&
            (isAmongRocks || is_symlink(entry, ignored) ||
             sourceNames.contains(entry.filename())) &&
            isInput(entry, sources)) {
            throw Error(
                Message::tr("%1: it is an input, and would be overwritten", {pathText(entry)}));
        }
    }
}

} // namespace

void checkExtensions(const ExportSetup& setup) {
    std::ranges::for_each(setup.files, exportFormatOf);
    if (!setup.rockMask.empty() && extensionOf(setup.rockMask) != "png") {
        throw Error(Message::tr("%1: the rock mask is a PNG, so must end in .png",
                                {pathText(setup.rockMask)}));
    }
}

std::vector<Path> checkedOutputsOf(const std::vector<ExportSetup>& setups) {
    std::vector<Path> all;
    for (const ExportSetup& setup : setups) {
        checkExtensions(setup);
        append(all, setup.outputs());
        for (const Path& file : setup.files) {
            if (isCellPattern(file)) {
                checkCellSetup(setup, file);
                all.push_back(leadingFileOf(file));
            }
        }
    }
    return all;
}

void checkOutputs(const std::vector<Path>& files, const SourceFiles& sources) {
    for (auto file = files.begin(); file != files.end(); ++file) {
        checkWritable(*file);
        if (isCellPattern(*file)) {
            checkCellFiles(*file, files, sources);
        }
        if (isInput(*file, sources)) {
            throw Error(
                Message::tr("%1: it is an input, and would be overwritten", {pathText(*file)}));
        }
        if (std::any_of(files.begin(), file,
                        [&](const Path& earlier) { return isSameFile(*file, earlier); })) {
            throw Error(Message::tr("%1: it is named as an output twice", {pathText(*file)}));
        }
    }
}

std::vector<std::string> outputWarnings(const std::vector<Path>& files,
                                        const SourceFiles& sources) {
    std::vector<std::string> warnings;
    for (const Path& file : files) {
        if (isMeshInRockFolder(file, sources)) {
            warnings.push_back(Message::tr("%1 is in a folder of rocks, and will be read as a rock "
                                           "the next time; move it elsewhere",
                                           {pathText(file)}));
        } else if (extensionOf(file) == "tscn" && isInRockFolder(file, sources)) {
            warnings.push_back(Message::tr("%1 is in a folder of rocks, where its meshes will be "
                                           "read as rocks the next time; move it elsewhere",
                                           {pathText(file)}));
        }
    }
    return warnings;
}

std::optional<Engine> engineOfExport(const Path& file) {
    constexpr std::size_t firstLines = 256;
    constexpr std::string_view key = R"("engine": ")";
    try {
        const std::string head = InputFile(leadingFileOf(file)).head(firstLines);
        const std::size_t at = head.find(key);
        if (at == std::string::npos || std::min(head.find(inQuotes(placementsFormat)),
                                                head.find(inQuotes(cellIndexFormat))) > at) {
            return std::nullopt;
        }
        std::string_view rest = std::string_view(head).substr(at + key.size());
        return engineNamed(takeItem(rest, "\""));
    } catch (const Error&) {
        return std::nullopt; // There is no earlier export.
    }
}

} // namespace scarp
