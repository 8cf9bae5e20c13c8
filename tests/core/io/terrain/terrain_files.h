#pragma once

#include "core/io/terrain/heightmap.h"
#include "tests/support/scratch.h"

#include <QTemporaryDir>

#include <algorithm>
#include <bit>
#include <functional>

// Writes the files that the readers' tests open.
namespace scarp::test {

using SampleAt = std::function<double(int column, int row)>;

/// A folder that goes when the test ends.
class InputFolder {
public:
    Path path(const std::string& name = {}) const;
    Path write(const std::string& name, const std::string& bytes) const;

private:
    QTemporaryDir folder_;
};

/// A lopsided hill from 0.1 to 0.9, which no mirror or turn maps onto itself.
double lopsidedHill(int column, int row);

/// The hill in whole numbers, for a format whose largest is `full`.
SampleAt wholeHill(double full);

/// The largest difference in metres; infinite if the size or the holes differ.
double worstError(const LoadedHeightmap& loaded, int columns, int rows, const SampleAt& expected);

bool warnsOf(const std::vector<std::string>& warnings, const std::string& words);

HeightmapOptions withRange(double low, double high);

/// The message with which the file is refused, if it names the file; else empty.
QString refusalOf(const Path& file, const HeightmapOptions& options = {});

template <class Stored>
std::string rawBytes(int columns, int rows, const SampleAt& sample,
                     ByteOrder order = ByteOrder::Little) {
    std::string bytes;
    for (int index = 0; index < columns * rows; ++index) {
        auto one = std::bit_cast<std::array<char, sizeof(Stored)>>(
            static_cast<Stored>(sample(index % columns, index / columns)));
        if ((order == ByteOrder::Big) != (std::endian::native == std::endian::big)) {
            std::reverse(one.begin(), one.end());
        }
        bytes.append(one.data(), one.size());
    }
    return bytes;
}

struct PngSpec {
    int columns = 37;
    int rows = 21;
    int bits = 16;
    std::vector<SampleAt> channels; ///< Grey, grey and alpha, RGB or RGBA.
    bool interlaced = false;
    bool gamma = false;
    bool reversedPalette = false; ///< Index i is the grey 255 - i.
};

std::string pngBytes(const PngSpec& spec);

/// Uncompressed, with its bottom row first. `channels` are grey, RGB or RGBA.
std::string tgaBytes(int columns, int rows, const std::vector<SampleAt>& channels);

/// A PNG in another of Qt's formats.
std::string convertedPicture(const std::string& png, const char* format, int quality);

} // namespace scarp::test
