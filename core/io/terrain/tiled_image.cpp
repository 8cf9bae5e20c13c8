#include "core/io/terrain/tiled_image.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/io/files/input_file.h"
#include "core/io/terrain/tile_files.h"

namespace scarp {
namespace {

template <class Use>
void useTileImage(const TileFile& tile, const Use& use) {
    namingFile(tile.path.filename(), [&] {
        InputFile file(tile.path);
        const std::optional<ImageFile> image = openImage(file, kindOf(file));
        if (!image) {
            throw Error(Message::tr("it is not a picture"));
        }
        use(*image);
    });
}

/// Returns whether any pixel is left.
bool cutToSize(PixelRun& run, std::size_t channels, const Eigen::Vector2i& size) {
    const auto pixelsBefore = [&](int column) {
        return std::min<std::size_t>(std::max(0, column - run.column + run.step - 1) / run.step,
                                     run.samples.size() / channels);
    };
    const std::size_t begin = pixelsBefore(0);
    run.samples =
        run.samples.subspan(begin * channels, (pixelsBefore(size.x()) - begin) * channels);
    run.column += static_cast<int>(begin) * run.step;
    return run.row >= 0 && run.row < size.y() && !run.samples.empty();
}

} // namespace

ImageFile openTiledImage(const Path& set, const std::optional<TileNumbering>& terrain,
                         const std::optional<Eigen::AlignedBox2i>& part) {
    TileFiles found = tileFilesOf(set);
    if (terrain && terrain->isSwapped && !found.namesAxes) {
        swapTileNumbers(found.tiles);
    }
    const TileNumbering numbering = terrain.value_or(TileNumbering{rangeOfTiles(found.tiles)});
    std::erase_if(found.tiles,
                  [&](const TileFile& tile) { return !numbering.holds(tile.x, tile.y); });
    if (found.tiles.empty()) {
        throw Error(Message::tr("none of its tiles is in the terrain's range, %1",
                                {tileRangeText(numbering.range)}));
    }

    ImageFile first;
    useTileImage(found.tiles.front(), [&](const ImageFile& image) {
        first = {image.columns, image.rows, image.channels, {}, image.facts, {}, {}};
    });
    // An odd side has a pixel for each sample, and shares its edge as the terrain does.
    const auto stepOver = [](int side) { return side > 1 ? side - side % 2 : 1; };
    const int across = stepOver(first.columns);
    const int down = stepOver(first.rows);
    if (std::max(std::int64_t{numbering.columns()} * across,
                 std::int64_t{numbering.rows()} * down) > farthestWorldCell) {
        throw Error(Message::tr("its tiles lie too far from each other"));
    }

    ImageFile whole = first;
    whole.columns += (numbering.columns() - 1) * across;
    whole.rows += (numbering.rows() - 1) * down;
    const Eigen::AlignedBox2i passed = part.value_or(Eigen::AlignedBox2i(
        Eigen::Vector2i::Zero(), Eigen::Vector2i(whole.columns - 1, whole.rows - 1)));
    whole.decode = [=, tiles = std::move(found.tiles)](const PixelSink& sink) {
        for (const TileFile& tile : tiles) {
            const Eigen::Vector2i corner(numbering.columnOf(tile.x) * across,
                                         numbering.rowOf(tile.y) * down);
            if (!passed.intersects(
                    {corner, corner + Eigen::Vector2i(first.columns - 1, first.rows - 1)})) {
                continue;
            }
            useTileImage(tile, [&](const ImageFile& image) {
                if (image.columns != first.columns || image.rows != first.rows ||
                    image.channels != first.channels || image.facts.type != first.facts.type) {
                    throw Error(Message::tr("its size, depth or channels are not those of %1",
                                            {pathText(tiles.front().path.filename())}));
                }
                image.decode([&](PixelRun run) {
                    run.column += corner.x() - passed.min().x();
                    run.row += corner.y() - passed.min().y();
                    if (cutToSize(run, first.channels.size(), cellCountsOf(passed))) {
                        sink(run);
                    }
                });
            });
        }
    };
    return whole;
}

} // namespace scarp
