#include "core/base/message.h"
#include "core/io/terrain/georeference.h"
#include "core/io/terrain/readers.h"

#include <QRegularExpression>

#include <cmath>

namespace scarp {

StoredHeights readSrtmTile(InputFile& file) {
    constexpr float gap = -32768;
    const auto side =
        static_cast<std::int64_t>(std::round(std::sqrt(static_cast<double>(file.size()) / 2)));
    if (2 * static_cast<std::uint64_t>(side * side) != file.size()) {
        throw Error(Message::tr(
            "its %1 bytes are no square of 16-bit heights, as an SRTM tile is; it may be cut short",
            {std::to_string(file.size())}));
    }
    StoredHeights heights;
    heights.type = {SampleType::Number::Signed, 16};
    heights.format = Message::tr("SRTM tile");
    heights.ownScale = HeightScale{};
    heights.values = readSampleRows(file, 0, side, side, heights.type, ByteOrder::Big);
    std::ranges::replace(heights.values.values(), gap, holeHeight);

    // A tile is a degree square, and is named after its south-west corner.
    static const QRegularExpression corner(R"(([NS])([0-8]\d)_?[EW]\d{3})",
                                           QRegularExpression::CaseInsensitiveOption);
    const auto name = corner.match(QString::fromStdString(pathText(file.path().filename())));
    const double south = name.captured(2).toDouble() * (name.captured(1).toUpper() == "S" ? -1 : 1);
    if (!name.hasMatch()) {
        heights.cellSizeWarnings.push_back(Message::tr(
            "The file is not named after its place, as N44E007.hgt is, so it was taken to lie at "
            "the equator. Give it its name back, or give the cell size (--cell-size)."));
    }
    const double step = 1 / static_cast<double>(side - 1);
    applyGeoreference({MapUnit::Degree, step, step, south + 0.5}, heights);
    return heights;
}

} // namespace scarp
