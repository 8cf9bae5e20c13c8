#include "core/io/export/rock_mask.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/placement/rock_index.h"

#include <png.h>

namespace scarp {

Grid<std::uint8_t> groundUnderRock(const ExportScene& scene) {
    const Heightfield& terrain = scene.terrain();
    Grid<std::uint8_t> mask(terrain.columns(), terrain.rows());
    const auto markUnder = [&](const RockVolume& volume, int top, int end) {
        const Cell low = terrain.cellAt(volume.extent().min());
        const Cell high = terrain.cellAt(volume.extent().max());
        for (int row = std::max<int>(top, low.row); row <= high.row + 1 && row < end; ++row) {
            for (int column = low.column; column <= high.column + 1; ++column) {
                const Vec2 place = terrain.placeOfSample(column, row);
                const float height = terrain.heights().at(column, row);
                if (mask.at(column, row) == 0 && !std::isnan(height) &&
                    volume.showsOver({place.x(), height, place.y()})) {
                    mask.at(column, row) = 255;
                }
            }
        }
    };
    RockIndex(scene.library(), scene.rocks(), scene.rockSize())
        .forEachByRows(terrain, 0, CancelFlag::current(), markUnder);
    return mask;
}

std::string encodeRockMask(const ExportScene& scene) {
    const Grid<std::uint8_t> mask = groundUnderRock(scene);
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = mask.columns();
    image.height = mask.rows();
    image.format = PNG_FORMAT_GRAY;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = mask.values().size() / 8;
    std::string bytes;
    // A try with too little room says how much it needs.
    while (size > bytes.size() || bytes.empty()) {
        bytes.resize(std::max<std::size_t>(size, 1024));
        size = bytes.size();
        if (png_image_write_to_memory(&image, bytes.data(), &size, 0, mask.values().data(), 0,
                                      nullptr) != 0) {
            bytes.resize(size);
            return bytes;
        }
    }
    throw Error(Message::tr("the picture could not be encoded: %1", {image.message}));
}

} // namespace scarp
