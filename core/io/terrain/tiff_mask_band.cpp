#include "core/base/message.h"
#include "core/io/files/source_files.h"
#include "core/io/terrain/tiff_file.h"

#include <algorithm>

namespace scarp {
namespace {

bool isMaskOf(const TiffFile& tiff, const Grid<float>& heights) {
    const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    return std::int64_t{tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH)} == heights.columns() &&
           std::int64_t{tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH)} == heights.rows() &&
           tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) == 1 && (bits == 1 || bits == 8);
}

void makeHolesAtZeros(const TiffFile& mask, bool bottomFirst, Grid<float>& heights) {
    TIFF* tiff = mask.handle();
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const std::int64_t bits = mask.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const std::int64_t columns = heights.columns();
    const std::int64_t rows = heights.rows();
    const std::int64_t width = tiled ? mask.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : columns;
    const std::int64_t height = std::min<std::int64_t>(
        rows, mask.field<std::uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP));
    const std::int64_t rowBytes = (width * bits + 7) / 8;
    if (std::min(width, height) < 1 || rowBytes * height > std::int64_t{maxTiffBlockBytes}) {
        mask.fail();
    }
    std::vector<unsigned char> bytes(rowBytes * height);
    std::uint32_t block = 0;
    for (std::int64_t top = 0; top < rows; top += height) {
        for (std::int64_t left = 0; left < columns; left += width, ++block) {
            const std::int64_t bottom = std::min(top + height, rows);
            const std::int64_t wanted = rowBytes * (bottom - top);
            const auto read = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
            std::ranges::fill(bytes, 0); // GDAL may leave out a block that has no data.
            if (TIFFGetStrileByteCount(tiff, block) > 0 &&
                read(tiff, block, bytes.data(), wanted) != wanted) {
                mask.fail();
            }
            for (std::int64_t row = top; row < bottom; ++row) {
                const std::span into =
                    heights.row(static_cast<int>(bottomFirst ? rows - 1 - row : row));
                for (std::int64_t at = 0; at < std::min(width, columns - left); ++at) {
                    const unsigned byte = bytes[(row - top) * rowBytes + at * bits / 8];
                    if ((bits == 8 ? byte : byte & (0x80U >> (at % 8))) == 0) {
                        into[left + at] = holeHeight;
                    }
                }
            }
        }
    }
}

} // namespace

void applyMaskBand(InputFile& file, bool bottomFirst, Grid<float>& heights) {
    constexpr int mostPictures = 64; // The others are overviews, and their masks.
    const TiffFile tiff(file);
    for (int index = 0; index < mostPictures && TIFFReadDirectory(tiff.handle()) != 0; ++index) {
        if (tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) == FILETYPE_MASK &&
            isMaskOf(tiff, heights)) {
            makeHolesAtZeros(tiff, bottomFirst, heights);
            return;
        }
    }
    const Path beside = Path(file.path()) += ".msk";
    SourceRecorder::note(beside);
    if (stampOf(beside).exists) {
        namingFile(beside.filename(), [&] {
            InputFile input(beside);
            const TiffFile mask(input);
            if (!isMaskOf(mask, heights)) {
                throw Error(Message::tr("it is not the mask band of a map of this size"));
            }
            makeHolesAtZeros(mask, bottomFirst, heights);
        });
    }
}

} // namespace scarp
