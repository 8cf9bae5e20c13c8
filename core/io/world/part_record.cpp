#include "core/io/world/part_record.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/export/cell_names.h"
#include "core/io/files/input_file.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"

namespace scarp {
namespace {

constexpr StoredFormat partFormat{"scarp-part", 1};

Hash parseRecordedHash(std::string_view text) {
    if (const std::optional<Hash> hash = parseRockId(text)) {
        return *hash;
    }
    throw Error(Message::tr("must be 16 hex digits"));
}

std::int64_t recordedInteger(const JsonNode& node) {
    constexpr double largest = 1e15;
    return parseNode(node, [](std::string_view text) {
        return static_cast<std::int64_t>(numberWithin(text, {-largest, largest}));
    });
}

} // namespace

int parsePartCount(std::string_view text) {
    return wholeNumberWithin(text, {1, mostBakeParts});
}

BakePart parseBakePart(std::string_view text) {
    const std::vector<std::string_view> numbers = split(text, "/");
    if (numbers.size() != 2) {
        throw Error(Message::tr("%1 is not of the form K/N, such as 3/16", {inQuotes(text)}));
    }
    const int count = parsePartCount(numbers[1]);
    return {wholeNumberWithin(numbers[0], {1, static_cast<double>(count)}), count};
}

Path partRecordFileOf(const Path& pattern, const BakePart& part) {
    return pattern.parent_path() /
           pathFromText('.' + pathText(leadingFileOf(pattern).stem()) + ".part_" +
                        std::to_string(part.number) + "_of_" + std::to_string(part.count));
}

std::string encodePartRecord(const PartRecord& record, const Path& pattern) {
    return partFormat.encode({{"inputs", json::text(formatId(record.inputs))},
                              {"cells", encodeListedCells(record.cells, pattern)}});
}

PartRecord loadPartRecord(const Path& file) {
    return namingFile(file, [&] {
        PartRecord record;
        const auto addCell = [&](const JsonNode& line) {
            const std::vector<JsonNode>& cell = line.require("cell").items();
            if (cell.size() != 2) {
                line.refuse(Message::tr("a cell has two numbers"));
            }
            record.cells[{recordedInteger(cell[0]), recordedInteger(cell[1])}] = {
                static_cast<std::size_t>(recordedInteger(line.require("rocks"))),
                parseNode(line.require("hash"), parseRecordedHash)};
        };
        const JsonNode root =
            partFormat.decode(readJsonFile(file), {"inputs", "cells"}, {"cells", addCell});
        record.inputs = parseNode(root.require("inputs"), parseRecordedHash);
        return record;
    });
}

} // namespace scarp
