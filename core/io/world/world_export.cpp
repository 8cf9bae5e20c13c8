#include "core/io/world/world_export.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/cell_names.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/input_file.h"
#include "core/io/json/json_text.h"
#include "core/io/project/export_json.h"
#include "core/io/terrain/world_terrain.h"
#include "core/io/world/streaming_grid.h"
#include "core/level/level_reach.h"

#include <list>

namespace scarp {
namespace {

constexpr double cellsOfLargestWholeBake = 4096.0 * 4096;

/// In place, as all of a world's rocks may fill much of the memory.
std::vector<Placement> inOrderOfIds(std::vector<Placement> rocks) {
    std::ranges::sort(rocks, {}, &Placement::id);
    return rocks;
}

/// The files for the streaming cells of one set-up. It holds a cell's rocks until all are known.
class CellStream {
public:
    CellStream(const WorldDresser& dresser, const ExportSetup& setup, const BakePart& part)
        : frame_(dresser.project(), setup, dresser.frame()), grid_(frame_),
          part_(partOf(dresser.world().cells(), part.number - 1, part.count)) {
        for (const Path& file : setup.files) {
            if (isCellPattern(file)) {
                files_.push_back(ExportWriter::cellFilesOf(file));
            }
        }
    }

    const ExportScene& frame() const { return frame_; }
    std::vector<CellFiles>& files() { return files_; }

    /// Those of the world that must be dressed.
    WorldBox cells() const { return grid_.cellsForPart(part_); }

    /// Returns those that are the part's.
    std::vector<Placement> add(const std::vector<Placement>& rocks) {
        std::vector<Placement> own;
        for (const Placement& rock : rocks) {
            const StreamingCell cell = frame_.cellOf(rock).value_or(StreamingCell{});
            if (waiting_.contains(cell) || part_.contains(grid_.middleOf(cell))) {
                waiting_[cell].push_back(own.emplace_back(rock));
            }
        }
        return own;
    }

    void writeAllBut(std::span<const WorldBox> windowsToCome, ExportWriter& writer) {
        std::vector<Placement> ready;
        std::erase_if(waiting_, [&](const auto& entry) {
            const WorldBox under = grid_.cellsUnder(entry.first);
            if (std::ranges::any_of(windowsToCome, [&](const WorldBox& window) {
                    return window.intersects(under);
                })) {
                return false;
            }
            append(ready, entry.second);
            return true;
        });
        const ExportScene scene(frame_, inOrderOfIds(std::move(ready)));
        for (CellFiles& files : files_) {
            writer.addCells(scene, files);
        }
    }

    /// Of all that decides the bytes of the part's files.
    Hash hashOfInputs(WorldDresser& dresser) const {
        ExportSetup shaping = frame_.setup();
        shaping.files.clear();
        shaping.name.clear();
        const WorldBox wanted = cells();
        const Eigen::Vector2i worldSize = frame_.terrainSize();
        return hashOf(wanted.isEmpty() ? 0 : dresser.inputs().hashOfRocksIn(wanted),
                      hashText(encodeExportSetup(shaping, {})),
                      hashText(json::numbers(frame_.origin())), worldSize.x(), worldSize.y());
    }

private:
    ExportScene frame_;
    StreamingGrid grid_;
    WorldBox part_;
    std::vector<CellFiles> files_;
    std::map<StreamingCell, std::vector<Placement>> waiting_;
};

std::list<CellStream> cellStreamsOf(const WorldDresser& dresser,
                                    const std::vector<ExportSetup>& setups, const BakePart& part) {
    std::list<CellStream> streams;
    for (const ExportSetup& setup : setups) {
        if (std::ranges::any_of(setup.files, isCellPattern)) {
            streams.emplace_back(dresser, setup, part);
        }
    }
    return streams;
}

/// `take` is given the rocks of each window; with streams, those of the first one's part.
void dressWindows(WorldDresser& dresser, const WorldBox& cells, std::list<CellStream>& streams,
                  const WindowProgress& progress,
                  const std::function<void(const std::vector<Placement>&)>& take) {
    const std::vector<WorldBox> windows = dresser.windowsIn(cells);
    const Dressing frame = dresser.frame();
    FileBatch batch;
    ExportWriter writer(batch);
    for (std::size_t index = 0; index < windows.size(); ++index) {
        if (progress) {
            progress(index, windows.size());
        }
        const std::vector<Placement> rocks = dresser.rocksIn(windows[index]);
        std::optional<std::vector<Placement>> counted;
        for (CellStream& stream : streams) {
            std::vector<Placement> own = stream.add(rocks);
            counted = counted ? std::move(counted) : std::move(own);
            stream.writeAllBut(std::span(windows).subspan(index + 1), writer);
        }
        batch.commit();
        dresser.totals().addRocks(*frame.scene().library, counted ? *counted : rocks);
        take(rocks);
    }
}

/// What is wrong with a part's work; or nothing, and then its cells are adopted.
std::string adoptPart(CellFiles& files, const BakePart& part, Hash inputs) {
    constexpr std::uint64_t largestCellMegabytes = 4096;
    PartRecord record;
    try {
        record = loadPartRecord(partRecordFileOf(files.pattern(), part));
    } catch (const Error&) {
        return "missing";
    }
    if (record.inputs != inputs) {
        return "made from other inputs";
    }
    for (const auto& [cell, line] : record.cells) {
        const Path file = cellFileOf(files.pattern(), nameOfStreamingCell(cell));
        if (std::error_code ignored;
            !is_regular_file(file, ignored) ||
            namingFile(file, [&] {
                return hashText(InputFile(file).readAll(largestCellMegabytes));
            }) != line.hash) {
            return "with files that were changed or removed since";
        }
    }
    files.adopt(record.cells);
    return {};
}

void refuseFaultyParts(const std::map<std::string, std::set<int>>& faults, int count) {
    std::vector<std::string> lists;
    for (const auto& [fault, parts] : faults) {
        std::vector<std::string> numbers;
        for (const int part : parts) {
            numbers.push_back(std::to_string(part));
        }
        lists.push_back(fault + ": " + joined(numbers, ","));
    }
    if (!lists.empty()) {
        throw Error(
            Message::tr("of the %1 parts, run these again (--part K/%2); %3",
                        {std::to_string(count), std::to_string(count), joined(lists, "; ")}));
    }
}

} // namespace

std::optional<std::string> whyNotInWindows(const Project& project,
                                           const std::vector<ExportSetup>& setups) {
    if (needsWholeWorld(project.layers)) {
        return Message::tr("dropping the largest blocks needs the whole world at once; use "
                           "blocks.drop_above in place of blocks.drop_largest");
    }
    for (const ExportSetup& setup : setups) {
        const auto takesTerrain = [](const Path& file) {
            return exportFormatOf(file).takesTerrain;
        };
        if (!setup.rockMask.empty() ||
            (setup.terrainMesh && std::ranges::any_of(setup.files, takesTerrain))) {
            return Message::tr("a rock mask or a terrain mesh needs the whole world at once; "
                               "export it apart, or for fewer tiles (--tile-range)");
        }
    }
    return std::nullopt;
}

bool isDressedAtOnce(const WorldTerrain& world) {
    return world.isOneMap() && cellCountOf(world.cells()) <= cellsOfLargestWholeBake;
}

bool isBakedInWindows(const WorldTerrain& world, const Project& project,
                      const std::vector<ExportSetup>& setups) {
    const std::optional<std::string> hindrance = whyNotInWindows(project, setups);
    if (hindrance && !world.isOneMap()) {
        throw Error(*hindrance);
    }
    return !hindrance && !isDressedAtOnce(world);
}

void checkSetupsForParts(const std::vector<ExportSetup>& setups) {
    for (const ExportSetup& setup : setups) {
        const std::vector<Path> files = setup.outputs();
        if (const auto whole = std::ranges::find_if_not(files, isCellPattern);
            whole != files.end()) {
            throw Error(Message::tr("%1: parts can write only a file for each streaming cell, such "
                                    "as rocks_{cell}.json",
                                    {pathText(*whole)}));
        }
    }
    if (!std::ranges::any_of(setups, &ExportSetup::hasOutputs)) {
        throw Error(Message::tr("parts need files to write, such as -o 'rocks_{cell}.json'"));
    }
}

ExportSummary exportWorld(FileBatch& batch, WorldDresser& dresser,
                          const std::vector<ExportSetup>& setups, const WindowProgress& progress) {
    std::list<CellStream> streams = cellStreamsOf(dresser, setups, {});
    const bool needsAll = std::ranges::any_of(setups, [](const ExportSetup& setup) {
        return !std::ranges::all_of(setup.files, isCellPattern);
    });
    std::vector<Placement> all;
    dressWindows(dresser, dresser.world().cells(), streams, progress,
                 [&](const std::vector<Placement>& rocks) {
                     if (needsAll) {
                         append(all, rocks);
                     }
                 });
    ExportSummary summary{dresser.totals().counts().rocks, {}};
    for (CellStream& stream : streams) {
        for (CellFiles& files : stream.files()) {
            files.finish(batch, stream.frame());
            summary.files.push_back({files.pattern(), files.changes(), files.counts()});
        }
    }
    all.shrink_to_fit();
    const Dressing dressing = dresser.frame(share(inOrderOfIds(std::move(all))));
    ExportWriter writer(batch);
    for (const ExportSetup& setup : setups) {
        for (const Path& file : setup.files) {
            if (!isCellPattern(file)) {
                summary.files.push_back(writer.addFile({dresser.project(), setup, dressing}, file));
            }
        }
    }
    return summary;
}

ExportSummary exportPart(FileBatch& batch, WorldDresser& dresser,
                         const std::vector<ExportSetup>& setups, const BakePart& part,
                         const WindowProgress& progress) {
    std::list<CellStream> streams = cellStreamsOf(dresser, setups, part);
    WorldBox cells;
    std::vector<Hash> inputs; // Taken first, so that a file that changes meanwhile is found out.
    for (const CellStream& stream : streams) {
        if (!stream.cells().isEmpty()) {
            cells.extend(stream.cells());
        }
        inputs.push_back(stream.hashOfInputs(dresser));
    }
    dressWindows(dresser, cells, streams, progress, [](const std::vector<Placement>&) {});
    ExportSummary summary{dresser.totals().counts().rocks, {}};
    auto hash = inputs.begin();
    for (CellStream& stream : streams) {
        for (const CellFiles& files : stream.files()) {
            batch.add(partRecordFileOf(files.pattern(), part),
                      encodePartRecord({*hash, files.listed()}, files.pattern()));
            summary.files.push_back({files.pattern(), files.changes(), files.counts()});
        }
        ++hash;
    }
    return summary;
}

ExportSummary finishParts(FileBatch& batch, WorldDresser& dresser,
                          const std::vector<ExportSetup>& setups, int count) {
    std::map<std::string, std::set<int>> faults;
    std::list<CellStream> streams = cellStreamsOf(dresser, setups, {});
    for (CellStream& whole : streams) {
        for (int number = 1; number <= count; ++number) {
            const Hash inputs =
                CellStream(dresser, whole.frame().setup(), {number, count}).hashOfInputs(dresser);
            for (CellFiles& files : whole.files()) {
                if (const std::string fault = adoptPart(files, {number, count}, inputs);
                    !fault.empty()) {
                    faults[fault].insert(number);
                }
            }
        }
    }
    refuseFaultyParts(faults, count);
    ExportSummary summary;
    for (CellStream& stream : streams) {
        for (CellFiles& files : stream.files()) {
            files.finish(batch, stream.frame());
            summary.files.push_back({files.pattern(), {}, files.counts()});
        }
    }
    for (const auto& [cell, line] : streams.front().files().front().listed()) {
        summary.rocks += line.rocks;
    }
    return summary;
}

} // namespace scarp
