#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/terrain/raw_layout.h"
#include "core/io/terrain/readers.h"

#include <algorithm>

namespace scarp {

StoredHeights readRaw(InputFile& file, const HeightmapOptions& options) {
    const RawLayout layout = guessRawLayout(file, options);
    StoredHeights heights;
    heights.type = layout.type;
    heights.format = layout.type.text() + " RAW";
    heights.values = Grid<float>(layout.columns, layout.rows);
    std::vector<char> bytes(layout.columns * layout.type.bytes());
    for (int row = 0; row < layout.rows; ++row) {
        file.readExactly(row * bytes.size(), bytes);
        decodeSamples(bytes, layout.type, layout.order, heights.values.row(row));
    }

    std::vector<std::string> guesses;
    heights.used.rawSize = {layout.columns, layout.rows};
    if (!options.rawSize) {
        guesses.push_back(Message::tr("%1 samples", {sizeText(layout.columns, layout.rows)}));
    }
    if (layout.type.bits > 8) {
        heights.used.byteOrder = layout.order;
        if (!options.byteOrder) {
            guesses.emplace_back(layout.order == ByteOrder::Big ? Message::tr("big-endian")
                                                                : Message::tr("little-endian"));
        }
    }
    if (!guesses.empty()) {
        heights.warnings.push_back(
            Message::tr("A RAW file does not state its layout, so this is a guess: %1, %2.",
                        {layout.type.text(),
                         Message::joined(guesses, QT_TRANSLATE_NOOP("Message", "%1, %2"))}));
    }
    return heights;
}

bool hasRawExtension(const Path& file) {
    const std::string extension = extensionOf(file);
    constexpr std::array names{"raw", "r8", "r16", "r32", "f32", "bin", "bytes"};
    return std::find(names.begin(), names.end(), extension) != names.end();
}

} // namespace scarp
