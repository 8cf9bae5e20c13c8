#include "core/io/export/cell_files.h"

#include "core/base/append.h"
#include "core/base/text.h"
#include "core/io/export/cell_names.h"
#include "core/io/export/placement_json.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/source_files.h"
#include "core/io/json/json_text.h"

#include <set>

namespace scarp {
namespace {

constexpr int cellIndexVersion = 1;

} // namespace

void CellFiles::add(FileBatch& batch, const ExportScene& scene,
                    const std::function<std::string(const ExportScene&)>& encode) {
    std::map<StreamingCell, std::vector<Placement>> rocksByCell;
    for (const Placement& rock : scene.rocks()) {
        rocksByCell[scene.cellOf(rock).value_or(StreamingCell{})].push_back(rock);
    }
    for (auto& [cell, rocks] : rocksByCell) {
        const Path file = cellFileOf(pattern_, nameOfStreamingCell(cell));
        const ExportScene part(scene, std::move(rocks), true);
        const std::string bytes = encode(part);
        if (counter_.noteFile(file, bytes)) {
            batch.add(file, bytes);
            ++counts_.written;
        } else {
            ++counts_.unchanged;
        }
        listed_[cell] = {part.rocks().size(), hashText(bytes)};
    }
}

void CellFiles::adopt(const ListedCells& cells) {
    listed_.insert(cells.begin(), cells.end());
    counts_.unchanged += cells.size();
}

void CellFiles::finish(FileBatch& batch, const ExportScene& scene) {
    std::set<Path> names;
    for (const auto& [cell, line] : listed_) {
        names.insert(cellFileOf(pattern_, nameOfStreamingCell(cell)).filename());
    }
    for (const Path& entry : entriesOf(pattern_.parent_path())) {
        std::error_code ignored;
        if (!names.contains(entry.filename()) && isNamedAsCellOf(entry, pattern_) &&
            is_regular_file(entry, ignored)) {
            counter_.noteRemoval(entry);
            batch.addRemoval(entry);
            ++counts_.removed;
        }
    }
    json::Members members{{"format", json::text(cellIndexFormat)},
                          {"version", std::to_string(cellIndexVersion)}};
    append(members, describeWorld(scene));
    members.emplace_back("cells", encodeListedCells(listed_, pattern_));
    // It is renamed last, so a program that watches it finds the cells ready.
    if (const std::string index = json::tallObject(members) + '\n';
        !fileHoldsExactly(leadingFileOf(pattern_), index)) {
        batch.add(leadingFileOf(pattern_), index);
    }
}

std::string encodeListedCells(const ListedCells& cells, const Path& pattern) {
    std::vector<std::string> lines;
    for (const auto& [cell, line] : cells) {
        lines.push_back(json::object(
            {{"cell", '[' + std::to_string(cell[0]) + ", " + std::to_string(cell[1]) + ']'},
             {"file",
              json::text(pathText(cellFileOf(pattern, nameOfStreamingCell(cell)).filename()))},
             {"rocks", std::to_string(line.rocks)},
             {"hash", json::text(formatId(line.hash))}}));
    }
    return json::tallList(lines);
}

} // namespace scarp
