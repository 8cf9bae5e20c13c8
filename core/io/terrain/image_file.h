#pragma once

#include "core/io/files/file_kind.h"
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

/// An opened picture whose size is within the limits. It decodes piece by piece, so that nobody
/// holds more than the one grid they want. It must not outlive its InputFile.
struct ImageFile {
    int columns = 0;
    int rows = 0;
    std::vector<std::string> channels; ///< Such as Y (grey), R, G, B and A.
    std::optional<float> noData;
    StoredHeights facts; ///< All but the values.

    /// Passes each pixel once. May be called again.
    std::function<void(const PixelSink&)> decode;

    /// Of a format that keeps its holes apart from its pixels.
    std::function<void(Grid<float>&)> markHoles;
};

/// Throws an Error for none, or for more than any heightmap has.
void checkChannelCount(std::size_t count);

/// None for a kind that is no picture.
std::optional<ImageFile> openImage(InputFile& file, FileKind kind);

ImageFile openPng(InputFile& file);
ImageFile openTiff(InputFile& file);
ImageFile openExr(InputFile& file);
ImageFile openPgm(InputFile& file);

/// JPEG, WebP or TGA, which are decoded at once.
ImageFile openWholeImage(InputFile& file, FileKind kind);

/// In any letter case. Red, green, blue and alpha may be spelt out.
std::optional<int> channelNamed(const ImageFile& image, std::string_view name);

/// As channelNamed, but throws an Error that lists the channels.
int requireChannel(const ImageFile& image, std::string_view name);

/// The channel likeliest to hold heights, or the red, green and blue of the likeliest layer.
std::vector<int> mainChannels(const ImageFile& image);

/// Sets each place of `grid` to valueOf(the first sample of its pixel).
template <class Value, class ValueOf>
void fillFrom(const ImageFile& image, Grid<Value>& grid, const ValueOf& valueOf) {
    const std::size_t stride = image.channels.size();
    image.decode([&](const PixelRun& run) {
        const std::span<Value> row = grid.row(run.row);
        int column = run.column;
        for (std::size_t at = 0; at < run.samples.size(); at += stride, column += run.step) {
            row[column] = valueOf(&run.samples[at]);
        }
    });
}

} // namespace scarp
