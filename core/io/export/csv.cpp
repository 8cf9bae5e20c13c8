#include "core/io/export/csv.h"

#include "core/base/message.h"
#include "core/io/export/export_text.h"
#include "core/io/files/input_file.h"

#include <algorithm>

namespace scarp {
namespace {

// A row's leading columns, which say what stands where.
constexpr std::string_view plainCsvColumns = "id,prefab,x,y,z,qx,qy,qz,qw,sx,sy,sz,";
constexpr std::string_view dataTableColumns = "Name,Prefab,Transform,";
constexpr std::string_view csvLineEnd = "\r\n";

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe
/// leads.
std::string csvText(std::string_view text) {
    const bool isFormula = text.find_first_of("=+-@\t\r\n") == 0;
    std::string cell = isFormula ? "\"'" : "\"";
    for (const char letter : asValidUtf8(text)) {
        cell.append(letter == '"' ? 2 : 1, letter);
    }
    return cell + '"';
}

bool isAsciiText(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
}

/// A reference names the object as well as its package: /Game/Ledge.Ledge.
std::string unrealObjectPath(const std::string& asset) {
    const std::string name = asset.substr(asset.rfind('/') + 1);
    return name.empty() || name.find('.') != std::string::npos ? asset : asset + '.' + name;
}

template <class Reals>
void appendUnrealStruct(std::string& text, const Reals& numbers) {
    constexpr std::string_view fields = "XYZW";
    for (int axis = 0; axis < numbers.size(); ++axis) {
        text.append(axis == 0 ? "(" : ",").append(1, fields[axis]);
        appendDecimal(text.append("="), numbers[axis]);
    }
    text += ')';
}

void appendCsvPose(std::string& text, const FramedPose& pose, bool isDataTable) {
    if (isDataTable) {
        appendUnrealStruct(text.append("\"(Rotation="), pose.rotation);
        appendUnrealStruct(text.append(",Translation="), pose.position);
        appendUnrealStruct(text.append(",Scale3D="), pose.scale);
        text.append(")\"");
    } else {
        appendDecimals(text, pose.position, ",");
        appendDecimals(text.append(","), pose.rotation, ",");
        appendDecimals(text.append(","), pose.scale, ",");
    }
}

void appendCsvCell(std::string& text, const StreamingCell& cell, bool isDataTable) {
    text.append(isDataTable ? ",\"(X=" : ",").append(std::to_string(cell[0]));
    text.append(isDataTable ? ",Y=" : ",").append(std::to_string(cell[1]));
    text.append(isDataTable ? ")\"" : "");
}

std::string csvHeader(const ExportScene& scene, bool isDataTable) {
    std::string header(isDataTable ? dataTableColumns : plainCsvColumns);
    header += isDataTable ? "Mesh" : "asset";
    if (scene.setup().streamingCell) {
        const bool isZUp = scene.engineMap().frame().isZUp();
        header += isDataTable ? ",Cell" : std::string(",cell_x,cell_") + (isZUp ? 'y' : 'z');
    }
    // Unreal complains of columns that the artist's row structure lacks.
    return header.append(isDataTable ? "" : ",role,formation,layer").append(csvLineEnd);
}

/// Takes the text up to the `count`th `separator` that is outside quotes, and that separator.
std::string_view takeCsvParts(std::string_view& text, char separator, std::ptrdiff_t count) {
    std::size_t end = 0;
    for (bool quoted = false; end < text.size() && count > 0; ++end) {
        quoted = quoted != (text[end] == '"');
        count -= !quoted && text[end] == separator ? 1 : 0;
    }
    const std::string_view parts = text.substr(0, end);
    text.remove_prefix(end);
    return parts;
}

} // namespace

Encoded encodeCsv(const ExportScene& scene) {
    const Engine engine = scene.setup().engine;
    const bool isDataTable = engine == Engine::Unreal;
    std::vector<std::string> names;
    std::vector<std::string> assets;
    bool isAscii = true;
    for (int index = 0; index < std::ssize(scene.library()); ++index) {
        const std::string asset = scene.assetOf(index, engine);
        names.push_back(csvText(scene.library()[index]->name));
        assets.push_back(csvText(isDataTable ? unrealObjectPath(asset) : asset));
        isAscii = isAscii && isAsciiText(names.back() + assets.back());
    }
    const auto layers = scene.spelledLayers(csvText);
    for (const auto& [id, name] : layers) {
        isAscii = isAscii && (isDataTable || isAsciiText(name));
    }
    // Excel takes a file for UTF-8 only by this mark, which trips simple scripts.
    std::string text = (isAscii ? "" : "\xEF\xBB\xBF") + csvHeader(scene, isDataTable);
    appendEach(text, scene.rocks().size(), "", [&](std::string& part, std::size_t index) {
        const Placement& rock = scene.rocks()[index];
        appendRockId(part, rock.id);
        part.append(",").append(names[rock.prefab]).append(",");
        appendCsvPose(part, scene.poseOf(rock, scene.engineMap()), isDataTable);
        part.append(",").append(assets[rock.prefab]);
        if (const auto cell = scene.cellOf(rock)) {
            appendCsvCell(part, *cell, isDataTable);
        }
        if (!isDataTable) {
            appendFormationId(part.append(",").append(nameOf(rock.role)).append(","), rock);
            part.append(",").append(layers.at(rock.layer));
        }
        part.append(csvLineEnd);
    });
    return {std::move(text)};
}

Fingerprints fingerprintsOfCsv(std::string_view bytes) {
    std::string_view rest = withoutByteOrderMark(bytes);
    const std::string_view columns =
        rest.starts_with(dataTableColumns) ? dataTableColumns : plainCsvColumns;
    if (!takeItem(rest, "\n").starts_with(columns)) {
        throw Error(Message::tr("it is not a table of rocks"));
    }
    const std::ptrdiff_t count = std::count(columns.begin(), columns.end(), ',') - 1;
    Fingerprints rocks;
    while (!rest.empty()) {
        std::string_view row = takeCsvParts(rest, '\n', 1);
        if (const auto id = parseRockId(takeItem(row, ","))) {
            rocks.push_back({*id, hashText(takeCsvParts(row, ',', count))});
        }
    }
    return rocks;
}

} // namespace scarp
