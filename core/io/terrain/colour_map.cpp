#include "core/io/terrain/colour_map.h"

#include "core/base/colour.h"
#include "core/io/files/input_file.h"
#include "core/io/files/picture.h"
#include "core/io/meshes/texture_search.h"
#include "core/io/terrain/tile_files.h"
#include "core/io/terrain/tiled_image.h"

#include <QImage>
#include <QRegularExpression>

namespace scarp {
namespace {

constexpr int largestJoinedColourMap = 4096; ///< Pixels a side.

/// Takes every nth pixel of a picture that is too large.
QImage groundColoursOf(const ImageFile& image) {
    const int stride = (std::max(image.columns, image.rows) - 1) / largestJoinedColourMap + 1;
    QImage joined(std::max(1, image.columns / stride), std::max(1, image.rows / stride),
                  QImage::Format_RGB32);
    joined.fill(Qt::gray); // For missing tiles.
    std::vector<int> channels = mainChannels(image);
    channels.resize(3, int{channels.front()});
    const SampleType type = image.facts.type;
    const auto byteOf = [isLinear = type.isFloat(),
                         full = static_cast<float>(type.full())](float value) {
        const float share = value > 0 ? std::min(value / full, 1.0F) : 0;
        return qRound(255 * (isLinear ? srgbFromLinear(share) : share));
    };
    const auto isTaken = [&](int place, int side) {
        return place % stride == 0 && place / stride < side;
    };
    image.decode([&](const PixelRun& run) {
        if (!isTaken(run.row, joined.height())) {
            return;
        }
        auto* row = reinterpret_cast<QRgb*>(joined.scanLine(run.row / stride));
        int column = run.column;
        for (std::size_t at = 0; at < run.samples.size();
             at += image.channels.size(), column += run.step) {
            if (isTaken(column, joined.width())) {
                const float* pixel = &run.samples[at];
                row[column / stride] = qRgb(byteOf(pixel[channels[0]]), byteOf(pixel[channels[1]]),
                                            byteOf(pixel[channels[2]]));
            }
        }
    });
    return joined;
}

std::string stemWithoutTileNumbers(const Path& pattern) {
    static const QRegularExpression numbers(R"([xXyY]?\{[xy]\})");
    return QString::fromStdString(pathText(pattern.stem())).remove(numbers).toStdString();
}

Path tiledColourMapBeside(const Path& terrain) {
    for (const Path& set : tilePatternsIn(terrain.parent_path())) {
        Path plain = pathFromText(stemWithoutTileNumbers(set));
        plain += set.extension();
        if (set != terrain && isPicture(kindByExtension(set)) &&
            !mapsFor(MapKind::Colour, stemWithoutTileNumbers(terrain), {plain}).empty()) {
            return set;
        }
    }
    return {};
}

} // namespace

EncodedImage loadColourMap(const Path& file, const std::optional<TileNumbering>& tiles) {
    return namingFile(file, [&] {
        if (isTileSet(file)) {
            return std::make_shared<const std::string>(
                encodePng(groundColoursOf(openTiledImage(file, tiles))));
        }
        std::string bytes = InputFile(file).readAll(maxPictureMegabytes);
        decodePicture(bytes, kindByExtension(file)); // So that a damaged one is named now.
        return asPngOrJpeg(std::move(bytes), kindByExtension(file));
    });
}

Path colourMapBeside(const Path& terrain) {
    if (Path set = isTileSet(terrain) ? tiledColourMapBeside(terrain) : Path(); !set.empty()) {
        return set;
    }
    std::vector<Path> maps = likelyMaps(MapKind::Colour, terrain, {pathText(terrain.stem())}, {});
    std::erase(maps, terrain);
    return maps.empty() ? Path() : maps.front();
}

} // namespace scarp
