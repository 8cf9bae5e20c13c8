#pragma once

#include "core/io/files/input_file.h"
#include "core/io/terrain/stored_heights.h"

#include <functional>

namespace scarp {

/// Some pixels of one row.
struct PixelRun {
    int column = 0;
    int row = 0;
    int step = 1;                   ///< Columns from one pixel to the next.
    std::span<const float> samples; ///< Every channel of the first pixel, then of the next.
};

using PixelSink = std::function<void(const PixelRun&)>;

/// An opened image whose size is within the limits. It decodes piece by piece, so that nobody
/// holds more than the one grid they want. It must not outlive its InputFile.
struct ImageFile {
    int columns = 0;
    int rows = 0;
    std::vector<std::string> channels; ///< Such as Y (grey), R, G, B and A.
    std::optional<float> noData;
    StoredHeights facts; ///< All but the values.

    /// Passes each pixel once. May be called again.
    std::function<void(const PixelSink&)> decode;
};

/// Throws an Error for none, or for more than any heightmap has.
void checkChannelCount(std::size_t count);

ImageFile openPng(InputFile& file);
ImageFile openTiff(InputFile& file);
ImageFile openExr(InputFile& file);

/// Takes the heights from the right channel, or from all three of Terrain-RGB.
StoredHeights heightsOf(const ImageFile& image, const HeightmapOptions& options);

/// 1 where the image is nearer white than black, and more opaque than not.
Grid<std::uint8_t> whiteOf(const ImageFile& image);

} // namespace scarp
