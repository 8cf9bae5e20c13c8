#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/input_file.h"
#include "core/io/files/text_decoding.h"
#include "core/io/project/listed_lines.h"

#include <Eigen/Geometry>

namespace scarp {
namespace {

std::vector<std::string> cellsOfRow(std::string_view row, char separator) {
    std::vector<std::string> cells(1);
    bool isQuoted = false;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (row[at] == '"' && !(isQuoted && row.substr(at).starts_with("\"\""))) {
            isQuoted = !isQuoted;
        } else if (row[at] == separator && !isQuoted) {
            cells.emplace_back();
        } else {
            cells.back() += row[at];
            at += row[at] == '"' ? 1 : 0;
        }
    }
    return cells;
}

/// A comma that is left in a cell is a decimal point.
std::optional<double> numberOfCell(std::string cell) {
    std::ranges::replace(cell, ',', '.');
    return parseNumber(cell);
}

struct RoadColumns {
    std::optional<std::size_t> x = 0;
    std::optional<std::size_t> y = {};
    std::optional<std::size_t> z = 1;
    std::optional<std::size_t> name = {};
    std::optional<std::size_t> width = {};
};

RoadColumns columnsNamedIn(const std::vector<std::string>& heading) {
    const auto find = [&](std::initializer_list<std::string_view> words) {
        const auto found = std::ranges::find_if(heading, [&](const std::string& cell) {
            return std::ranges::count(words, lowerCase(trimmed(cell))) > 0;
        });
        return found != heading.end() ? std::optional<std::size_t>(found - heading.begin())
                                      : std::nullopt;
    };
    const RoadColumns columns{find({"x", "easting"}), find({"y", "northing"}), find({"z"}),
                              find({"name", "road"}), find({"width"})};
    if (!columns.x || (!columns.y && !columns.z)) {
        throw Error(Message::tr(
            "its first row must name the columns x and z, x and y, or easting and northing"));
    }
    return columns;
}

class CsvLineReader {
public:
    void addRow(const std::vector<std::string>& cells) {
        if (std::ranges::all_of(cells,
                                [](const std::string& cell) { return trimmed(cell).empty(); })) {
            isAfterGap_ = true;
        } else if (!columns_ && !numberOfCell(cells.front())) {
            columns_ = columnsNamedIn(cells);
        } else {
            columns_ = columns_.value_or(cells.size() > 2 ? RoadColumns{0, 1, 2} : RoadColumns());
            addPoint(cells);
        }
    }

    /// Of a y and a z, the one that varies less is the height.
    ListedLines take() {
        if (listed_.lines.size() > 1 && listed_.lines.back().points.size() == 1) {
            throw Error(Message::tr("its last road has only one point"));
        }
        listed_.runsNorth = columns_ && (!columns_->z || spread_.sizes().x() > spread_.sizes().y());
        auto second = seconds_.begin();
        for (ListedLines::Line& line : listed_.lines) {
            for (Eigen::Vector2d& point : line.points) {
                point.y() = (*second++)[listed_.runsNorth ? 0 : 1];
            }
        }
        return std::move(listed_);
    }

private:
    /// A mistyped name would otherwise lose a point without a word.
    void refuseLonePoint() const {
        if (!listed_.lines.empty() && listed_.lines.back().points.size() == 1) {
            throw Error(Message::tr("the road before this has only one point; a new name starts a "
                                    "new road, as an empty row does among roads without names"));
        }
    }

    void addPoint(const std::vector<std::string>& cells) {
        const auto cellAt = [&](std::optional<std::size_t> column) {
            return column && *column < cells.size() ? std::string(trimmed(cells[*column]))
                                                    : std::string();
        };
        const auto numberAt = [&](std::optional<std::size_t> column) {
            const std::optional<double> number = column ? numberOfCell(cellAt(column)) : 0;
            if (!number) {
                throw Error(Message::tr("%1 is not a number", {inQuotes(excerpt(cellAt(column)))}));
            }
            return *number;
        };
        const std::string name = cellAt(columns_->name);
        if ((std::exchange(isAfterGap_, false) && name.empty()) || listed_.lines.empty() ||
            listed_.lines.back().name != name) {
            refuseLonePoint();
            listed_.lines.push_back({name});
        }
        ListedLines::Line& line = listed_.lines.back();
        if (!line.width && !cellAt(columns_->width).empty()) {
            line.width = numberAt(columns_->width);
        }
        line.points.emplace_back(numberAt(columns_->x), 0);
        spread_.extend(seconds_.emplace_back(numberAt(columns_->y), numberAt(columns_->z)));
    }

    std::optional<RoadColumns> columns_;
    ListedLines listed_;
    std::vector<Eigen::Vector2d> seconds_; ///< The y and the z of each point.
    Eigen::AlignedBox2d spread_;
    bool isAfterGap_ = true;
};

} // namespace

ListedLines parseCsvLines(std::string_view bytes) {
    QString decoded = decoderFor(bytes, u'x').decode({bytes.data(), std::ssize(bytes)});
    const std::string text = decoded.replace("\r\n", "\n").toStdString();
    const std::vector<std::string_view> rows = split(text, "\r\n");
    const std::string_view first = split(trimmed(text), "\r\n").front();
    const std::size_t other = first.find_first_of(";\t");
    const char separator = other != std::string_view::npos ? first[other] : ',';
    CsvLineReader reader;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::string whole(rows[row]);
        // A quoted cell may hold line breaks.
        for (auto quotes = std::ranges::count(whole, '"');
             quotes % 2 == 1 && row + 1 < rows.size();) {
            quotes += std::ranges::count(rows[++row], '"');
            whole.append(" ").append(rows[row]);
        }
        try {
            reader.addRow(cellsOfRow(whole, separator));
        } catch (const Error& error) {
            throw Error(Message::tr("line %1: %2", {std::to_string(row + 1), error.what()}));
        }
    }
    return reader.take();
}

} // namespace scarp
