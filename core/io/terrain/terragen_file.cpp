#include "core/base/message.h"
#include "core/io/files/little_endian.h"
#include "core/io/terrain/readers.h"

#include <cmath>

namespace scarp {

StoredHeights readTerragen(InputFile& file) {
    constexpr std::size_t longestHeader = 1024;
    constexpr std::size_t signatureBytes = 16;
    constexpr float usualScale = 30; // Metres per terrain unit.
    const std::string head = file.head(longestHeader);
    std::string_view rest = head;
    takeBytes(rest, signatureBytes);
    const auto takeCount = [&] { return takeLittleEndian<std::uint32_t>(rest) & 0xFFFFU; };

    std::int64_t side = 0;
    std::optional<std::int64_t> columns;
    std::optional<std::int64_t> rows;
    std::array scale{usualScale, usualScale, usualScale};
    for (std::string_view chunk = takeBytes(rest, 4); chunk != "ALTW"; chunk = takeBytes(rest, 4)) {
        if (chunk == "SIZE") {
            side = takeCount() + 1;
        } else if (chunk == "XPTS" || chunk == "YPTS") {
            (chunk == "XPTS" ? columns : rows) = takeCount();
        } else if (chunk == "SCAL") {
            for (float& metres : scale) {
                metres = takeLittleEndian<float>(rest);
            }
        } else if (chunk == "CRAD" || chunk == "CRVM") {
            takeBytes(rest, 4); // The planet's curve.
        } else {
            throw Error(Message::tr(
                "the Terragen file is damaged: it has a part that the format does not know"));
        }
    }
    if (!std::ranges::all_of(scale,
                             [](float metres) { return metres > 0 && std::isfinite(metres); })) {
        throw Error(
            Message::tr("the Terragen file is damaged: its scale is not a positive number"));
    }
    const double heightScale = takeLittleEndian<std::int16_t>(rest);
    const double baseHeight = takeLittleEndian<std::int16_t>(rest);

    StoredHeights heights;
    heights.type = {SampleType::Number::Signed, 16};
    heights.format = Message::tr("Terragen terrain");
    heights.hasOnlyHeights = true;
    heights.ownScale = {scale[2] * heightScale / 65536, scale[2] * baseHeight};
    heights.spacing = {scale[0], scale[1]};
    heights.values = readSampleRows(file, head.size() - rest.size(), columns.value_or(side),
                                    rows.value_or(side), heights.type, ByteOrder::Little);
    reverseRows(heights.values); // The southern row comes first.
    return heights;
}

} // namespace scarp
