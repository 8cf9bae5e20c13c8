#pragma once

#include "core/io/terrain/image_file.h"

#include <tiffio.h>

namespace scarp {

/// Room for the largest float terrain in one strip.
constexpr std::size_t maxTiffBlockBytes = std::size_t{1200} << 20U;

/// The first image of a TIFF file, opened with libtiff, which prints nothing.
class TiffFile {
public:
    explicit TiffFile(InputFile& file);
    ~TiffFile();
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    TIFF* handle() const { return tiff_; }

    /// `Value` must be the type that libtiff documents for the tag.
    template <class Value>
    Value field(std::uint32_t tag, Value absent = 0) const {
        TIFFGetFieldDefaulted(tiff_, tag, &absent);
        return absent;
    }

    // Tags that libtiff may not know. Empty if absent or of another type.
    std::span<const double> doubles(std::uint32_t tag) const;
    std::span<const std::uint16_t> shorts(std::uint32_t tag) const;
    std::string text(std::uint32_t tag) const;

    /// Throws an Error with libtiff's first complaint.
    [[noreturn]] void fail() const;

private:
    template <class Value>
    std::span<const Value> array(std::uint32_t tag, TIFFDataType type) const;

    static tmsize_t read(thandle_t self, void* into, tmsize_t count);
    static toff_t seek(thandle_t self, toff_t offset, int whence);
    static int noteError(TIFF* tiff, void* self, const char* module, const char* format,
                         va_list values);

    InputFile& file_;
    std::uint64_t offset_ = 0;
    std::string failure_;
    TIFF* tiff_ = nullptr;
};

/// Adds what the GeoTIFF and GDAL tags say: spacing, no-data and the meaning of values.
/// Returns whether the first row is the southernmost.
bool readGeoTags(const TiffFile& tiff, ImageFile& image);

/// Makes holes where GDAL's mask band, in the file or in a .msk file beside it, has no data.
void applyMaskBand(InputFile& file, bool bottomFirst, Grid<float>& heights);

} // namespace scarp
