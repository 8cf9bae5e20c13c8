#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/io/terrain/tiff_file.h"

#include <algorithm>
#include <memory>

namespace scarp {
namespace {

SampleType tiffSampleType(const TiffFile& tiff) {
    const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const int format = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    if (format == SAMPLEFORMAT_IEEEFP && (bits == 16 || bits == 32 || bits == 64)) {
        return {SampleType::Number::Float, bits};
    }
    const bool integer =
        format == SAMPLEFORMAT_UINT || format == SAMPLEFORMAT_INT || format == SAMPLEFORMAT_VOID;
    if (!integer || (bits != 8 && bits != 16 && bits != 32)) {
        throw Error(Message::tr("its %1-bit samples are of a kind that Scarp does not read; save "
                                "it with 8, 16 or 32 bits a channel",
                                {std::to_string(bits)}));
    }
    return {format == SAMPLEFORMAT_INT ? SampleType::Number::Signed : SampleType::Number::Unsigned,
            bits};
}

std::vector<std::string> tiffChannels(const TiffFile& tiff) {
    const std::size_t count = tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    checkChannelCount(count);
    auto colours = tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (colours == PHOTOMETRIC_YCBCR &&
        tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_JPEG) {
        TIFFSetField(tiff.handle(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        colours = PHOTOMETRIC_RGB;
    }
    std::vector<std::string> names{"Y"};
    if (colours == PHOTOMETRIC_RGB && count >= 3) {
        names = {"R", "G", "B"};
    } else if (colours != PHOTOMETRIC_MINISBLACK && colours != PHOTOMETRIC_MINISWHITE) {
        throw Error(Message::tr("its colours are indexed, CMYK or Lab; save it as grey or RGB"));
    }
    std::uint16_t extraCount = 0;
    const std::uint16_t* extras = nullptr;
    TIFFGetField(tiff.handle(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    if (names.size() < count && extraCount > 0 && extras[0] != EXTRASAMPLE_UNSPECIFIED) {
        names.emplace_back("A");
    }
    while (names.size() < count) {
        names.push_back(std::to_string(names.size() + 1));
    }
    return names;
}

/// Reads a block at a time: a tile, a strip of each plane, or where libtiff can, a single row.
class TiffDecoder {
public:
    TiffDecoder(const TiffFile& tiff, const ImageFile& image, bool bottomFirst)
        : tiff_(tiff), image_(image), bottomFirst_(bottomFirst),
          channels_(static_cast<int>(image.channels.size())),
          planes_(tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE
                      ? channels_
                      : 1),
          tiled_(TIFFIsTiled(tiff.handle()) != 0),
          inverted_(!image.facts.type.isFloat() && !image.facts.ownScale &&
                    tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK) ==
                        PHOTOMETRIC_MINISWHITE) {
        const std::int64_t strip =
            std::min<std::int64_t>(tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), image.rows);
        const std::int64_t width =
            tiled_ ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : image.columns;
        const std::int64_t height = tiled_ ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH) : strip;
        // A tile may overhang the image, but not by more than writers' usual sizes do.
        if (std::min(width, height) < 1 || width > image.columns + 4096 ||
            height > image.rows + 4096) {
            tiff.fail();
        }
        byRow_ = !tiled_ && planes_ == 1 && height > 256;
        width_ = static_cast<int>(width);
        height_ = byRow_ ? 1 : static_cast<int>(height);
        rowBytes_ = width * (channels_ / planes_) * image.facts.type.bytes();
        const std::uint64_t libraryRowBytes =
            tiled_ ? TIFFTileRowSize64(tiff.handle()) : TIFFScanlineSize64(tiff.handle());
        if (libraryRowBytes != rowBytes_ || rowBytes_ * height_ * planes_ > maxTiffBlockBytes) {
            tiff.fail();
        }
    }

    void decode(const PixelSink& sink) {
        bytes_.resize(rowBytes_ * height_ * planes_);
        for (int top = 0; top < image_.rows; top += height_) {
            const int rows = std::min(height_, image_.rows - top);
            for (int left = 0; left < image_.columns; left += width_) {
                const bool stored = readBlock(left, top, rows);
                samples_.assign(std::min(width_, image_.columns - left) * channels_, holeHeight);
                for (int row = 0; row < rows; ++row) {
                    CancelFlag::current().throwIfCancelled();
                    if (stored) {
                        decodeRow(row);
                    }
                    const int at = top + row;
                    sink({left, bottomFirst_ ? image_.rows - 1 - at : at, 1, samples_});
                }
            }
        }
    }

private:
    /// Returns false for a block that GDAL left out because it has no data.
    bool readBlock(int left, int top, int rows) {
        TIFF* tiff = tiff_.handle();
        const auto wanted = static_cast<tmsize_t>(rowBytes_ * (tiled_ ? height_ : rows));
        for (int plane = 0; plane < planes_; ++plane) {
            const std::uint32_t block = tiled_ ? TIFFComputeTile(tiff, left, top, 0, plane)
                                               : TIFFComputeStrip(tiff, top, plane);
            if (image_.facts.ownScale && TIFFGetStrileByteCount(tiff, block) == 0) {
                return false;
            }
            char* into = &bytes_[rowBytes_ * height_ * plane];
            const auto readWhole = tiled_ ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
            if (byRow_ ? TIFFReadScanline(tiff, into, top, 0) < 0
                       : readWhole(tiff, block, into, wanted) != wanted) {
                tiff_.fail();
            }
        }
        return true;
    }

    void decodeRow(int row) {
        plane_.resize(samples_.size() / planes_);
        for (int plane = 0; plane < planes_; ++plane) {
            decodeSamples({&bytes_[rowBytes_ * (height_ * plane + row)], rowBytes_},
                          image_.facts.type, nativeByteOrder(), plane_);
            for (std::size_t at = 0; at < plane_.size(); ++at) {
                samples_[at * planes_ + plane] = plane_[at];
            }
        }
        for (std::size_t at = 0; inverted_ && at < samples_.size(); at += channels_) {
            samples_[at] = static_cast<float>(image_.facts.type.full()) - samples_[at];
        }
    }

    const TiffFile& tiff_;
    const ImageFile& image_;
    bool bottomFirst_;
    int channels_;
    int planes_;
    bool tiled_;
    bool inverted_;
    bool byRow_ = false;
    int width_ = 0;
    int height_ = 0;
    std::size_t rowBytes_ = 0; ///< Of one plane of one block.
    std::vector<char> bytes_;
    std::vector<float> plane_;
    std::vector<float> samples_;
};

} // namespace

ImageFile openTiff(InputFile& file) {
    const auto tiff = std::make_shared<TiffFile>(file);
    const auto columns = tiff->field<std::uint32_t>(TIFFTAG_IMAGEWIDTH);
    const auto rows = tiff->field<std::uint32_t>(TIFFTAG_IMAGELENGTH);
    checkGridSize(columns, rows, 1);
    ImageFile image;
    image.columns = static_cast<int>(columns);
    image.rows = static_cast<int>(rows);
    image.facts.type = tiffSampleType(*tiff);
    image.facts.format = image.facts.type.text() + " TIFF";
    image.channels = tiffChannels(*tiff);

    const int orientation = tiff->field<std::uint16_t>(TIFFTAG_ORIENTATION);
    if (orientation != ORIENTATION_TOPLEFT && orientation != ORIENTATION_BOTLEFT) {
        throw Error(Message::tr("it is stored turned or mirrored; save it again upright"));
    }
    const bool bottomFirst = readGeoTags(*tiff, image) || orientation == ORIENTATION_BOTLEFT;
    if (bottomFirst) {
        image.facts.warnings.push_back(Message::tr(
            "The file says that it stores its bottom row first, so the rows were reversed."));
    }
    image.decode = [tiff, bottomFirst, layout = image](const PixelSink& sink) {
        TiffDecoder(*tiff, layout, bottomFirst).decode(sink);
    };
    image.markHoles = [&file, bottomFirst](Grid<float>& heights) {
        applyMaskBand(file, bottomFirst, heights);
    };
    return image;
}

} // namespace scarp
