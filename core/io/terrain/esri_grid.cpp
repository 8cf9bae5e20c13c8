#include "core/base/text.h"
#include "core/io/files/text_decoding.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/readers.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace scarp {
namespace {

/// The words of a text file, read a block at a time.
class WordReader {
public:
    explicit WordReader(InputFile& file) : file_(file), decoder_(decoderFor(file.head(4), u'n')) {
        advance();
    }

    /// Empty at the end of the file.
    const std::string& word() const { return word_; }
    std::int64_t line() const { return line_; }

    void advance() {
        constexpr std::size_t longestWord = 400;
        word_.clear();
        for (; at_ < block_.size() || refill(); ++at_) {
            const char letter = block_[at_];
            // Old DOS programs end a file with Ctrl-Z.
            const bool gap = letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == ';' ||
                             letter == '\x1a';
            if (gap && !word_.empty()) {
                return;
            }
            if (gap) {
                line_ += letter == '\r' || (letter == '\n' && last_ != '\r') ? 1 : 0;
            } else if (word_.size() == longestWord) {
                refuse("is not a number");
            } else {
                word_ += letter;
            }
            last_ = letter;
        }
    }

    /// NaN for the usual spellings of it. A comma may stand for the decimal point.
    double takeNumber() {
        std::string text = word_;
        std::replace(text.begin(), text.end(), ',', '.');
        const std::optional<double> number = parseNumber(text);
        if (!number) {
            constexpr std::array blanks{"nan", "-nan", "null", "*", "1.#qnan", "-1.#ind"};
            if (std::find(blanks.begin(), blanks.end(), lowerCase(text)) == blanks.end()) {
                refuse(word_.find(',') == std::string::npos
                           ? "is not a number"
                           : "is not a number; values must be separated by spaces");
            }
        }
        advance();
        return number.value_or(holeHeight);
    }

    [[noreturn]] void refuse(const std::string& fault) const {
        if (word_.empty()) {
            throw Error("the file is cut short at line " + std::to_string(line_));
        }
        throw Error("line " + std::to_string(line_) + ": " +
                    inQuotes(excerpt(word_.substr(0, 40))) + " " + fault);
    }

private:
    bool refill() {
        std::array<char, 1U << 16U> bytes; // NOLINT(*-member-init)
        const std::size_t count = file_.readSome(offset_, bytes);
        offset_ += count;
        block_ =
            QString(decoder_.decode({bytes.data(), static_cast<qsizetype>(count)})).toStdString();
        at_ = 0;
        return !block_.empty();
    }

    InputFile& file_;
    QStringDecoder decoder_;
    std::string block_;
    std::uint64_t offset_ = 0;

    std::size_t at_ = 0;
    std::int64_t line_ = 1;
    char last_ = 0;

    std::string word_;
};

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
                    words.refuse("is not a key of an ESRI grid; the nearest is " +
                                 inQuotes(nearestWord(key, keys)));
                }
                return;
            }
            if (values_.contains(key)) {
                words.refuse("is given twice");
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
            throw Error("the header of an ESRI grid needs " + key + " and a whole number");
        }
        return static_cast<std::int64_t>(*value);
    }

private:
    std::map<std::string, double> values_;
};

/// The unit is in a .prj file beside the grid, if anywhere.
std::optional<MapUnit> unitBeside(const Path& grid) {
    for (const char* extension : {".prj", ".PRJ"}) {
        try {
            return mapUnitIn(InputFile(Path(grid).replace_extension(extension)).head(8192));
        } catch (const Error&) {
            continue;
        }
    }
    return std::nullopt;
}

void placeEsriGrid(const EsriHeader& header, const Path& file, int rows, StoredHeights& heights) {
    const std::optional<double> stepX = header.find("dx", "cellsize");
    const std::optional<double> stepY = header.find("dy", "cellsize");
    if (!stepX || !stepY) {
        heights.warnings.emplace_back("The header gives no cell size; check the one in use.");
        return;
    }
    if (!(*stepX > 0 && *stepY > 0)) {
        throw Error("the cell size in its header is not a positive number");
    }
    const double west = header.find("xllcorner", "xllcenter").value_or(0);
    const double south = header.find("yllcorner", "yllcenter").value_or(0);
    Georeference place{MapUnit::Metre, *stepX, *stepY, south + *stepY * rows / 2};
    if (const std::optional<MapUnit> unit = unitBeside(file)) {
        place.unit = *unit;
    } else if (*stepY < 0.01 && std::abs(west) <= 360 && std::abs(south) <= 90) {
        place.unit = MapUnit::Degree;
        heights.warnings.emplace_back(
            "No .prj file gives the unit; that such small cells are degrees is a guess.");
    }
    applyGeoreference(place, heights);
}

} // namespace

StoredHeights readEsriGrid(InputFile& file) {
    WordReader words(file);
    const EsriHeader header(words);
    checkGridSize(header.count("ncols"), header.count("nrows"));
    const auto columns = static_cast<int>(header.count("ncols"));
    const auto rows = static_cast<int>(header.count("nrows"));
    const std::string promised = "its header promises " + sizeText(columns, rows) + " values, but ";
    if (file.size() / 2 < static_cast<std::uint64_t>(columns) * rows) {
        throw Error(promised + "the file is too short to hold them");
    }

    StoredHeights heights;
    heights.format = "ESRI ASCII grid";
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
                throw Error(promised + "it ends after " + std::to_string(row) + " whole rows");
            }
            inFirstLine += words.line() == firstLine ? 1 : 0;
            value = static_cast<float>(words.takeNumber());
            value = value == noData ? holeHeight : value;
        }
    }
    if (!words.word().empty()) {
        throw Error(promised + "there are more at line " + std::to_string(words.line()));
    }
    if (inFirstLine == rows && rows != columns) {
        heights.warnings.emplace_back(
            "The first line of heights holds nrows values, not ncols; the two may be swapped.");
    }
    return heights;
}

} // namespace scarp
