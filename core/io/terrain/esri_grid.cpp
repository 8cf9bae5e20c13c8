#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/word_reader.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/readers.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace scarp {
namespace {

class EsriHeader {
public:
    explicit EsriHeader(WordReader& words) {
        const std::vector<std::string> keys{"ncols",     "nrows",        "xllcorner", "yllcorner",
                                            "xllcenter", "yllcenter",    "cellsize",  "dx",
                                            "dy",        "nodata_value", "nodata"};
        while (!words.word().empty()) {
            const std::string key = lowerCase(words.word());
            if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
                if (key[0] >= 'a' && key[0] <= 'z' && key != "nan" && key != "null") {
                    words.refuse(
                        Message::tr("%1 is not a key of an ESRI grid; the nearest is %2",
                                    {words.quotedWord(), inQuotes(nearestWord(key, keys))}));
                }
                return;
            }
            if (values_.contains(key)) {
                words.refuse(Message::tr("%1 is given twice", {words.quotedWord()}));
            }
            words.advance();
            values_[key] = words.takeNumber();
        }
    }

    std::optional<double> find(const std::string& key, const std::string& otherKey = {}) const {
        const auto found = values_.find(values_.contains(key) ? key : otherKey);
        return found == values_.end() ? std::nullopt : std::optional(found->second);
    }

    std::int64_t count(const std::string& key) const {
        const std::optional<double> value = find(key);
        if (!value || *value != std::floor(*value) || std::abs(*value) > 1e18) {
            throw Error(
                Message::tr("the header of an ESRI grid needs %1 and a whole number", {key}));
        }
        return static_cast<std::int64_t>(*value);
    }

private:
    std::map<std::string, double> values_;
};

void placeEsriGrid(const EsriHeader& header, const Path& file, int rows, StoredHeights& heights) {
    const std::optional<double> stepX = header.find("dx", "cellsize");
    const std::optional<double> stepY = header.find("dy", "cellsize");
    if (!stepX || !stepY) {
        heights.cellSizeWarnings.push_back(
            Message::tr("The header gives no cell size; check the one in use."));
        return;
    }
    if (!(*stepX > 0 && *stepY > 0)) {
        throw Error(Message::tr("the cell size in its header is not a positive number"));
    }
    const double west = header.find("xllcorner", "xllcenter").value_or(0);
    const double south = header.find("yllcorner", "yllcenter").value_or(0);
    placeTextGrid(file, {*stepX, *stepY}, west, south + *stepY * rows / 2, heights);
}

} // namespace

StoredHeights readEsriGrid(InputFile& file) {
    WordReader words(file, ";");
    const EsriHeader header(words);
    checkGridSize(header.count("ncols"), header.count("nrows"));
    const auto columns = static_cast<int>(header.count("ncols"));
    const auto rows = static_cast<int>(header.count("nrows"));
    const std::string promised = sizeText(columns, rows);
    if (file.size() / 2 < static_cast<std::uint64_t>(columns) * rows) {
        throw Error(Message::tr(
            "its header promises %1 values, but the file is too short to hold them", {promised}));
    }

    StoredHeights heights;
    heights.format = Message::tr("ESRI ASCII grid");
    heights.ownScale = HeightScale{};
    placeEsriGrid(header, file.path(), rows, heights);
    heights.values = Grid<float>(columns, rows);
    const auto noData =
        static_cast<float>(header.find("nodata_value", "nodata").value_or(holeHeight));
    const std::int64_t firstLine = words.line();
    int inFirstLine = 0;
    for (int row = 0; row < rows; ++row) {
        for (float& value : heights.values.row(row)) {
            if (words.word().empty()) {
                throw Error(
                    Message::tr("its header promises %1 values, but it ends after %2 whole rows",
                                {promised, std::to_string(row)}));
            }
            inFirstLine += words.line() == firstLine ? 1 : 0;
            value = static_cast<float>(words.takeNumber());
            value = value == noData ? holeHeight : value;
        }
    }
    if (!words.word().empty()) {
        throw Error(Message::tr("its header promises %1 values, but there are more at line %2",
                                {promised, std::to_string(words.line())}));
    }
    if (inFirstLine == rows && rows != columns) {
        heights.warnings.push_back(Message::tr(
            "The first line of heights holds nrows values, not ncols; the two may be swapped."));
    }
    return heights;
}

} // namespace scarp
