#include "core/io/export/rock_mask.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <png.h>

namespace scarp {
namespace {

constexpr int rowsPerMaskBand = 32;

/// A placed rock's solid shape, in its box units.
class RockOverhead {
public:
    RockOverhead(const Placement& rock, const RockShape& shape) : shape_(shape) {
        const Vec3 half = 0.5F * shape.bounds().sizes().cwiseProduct(rock.scale);
        toUnit_ = half.cwiseInverse().asDiagonal() *
                  rock.rotation.normalized().toRotationMatrix().transpose();
        centre_ = rock.place(shape.bounds().center());
    }

    /// Whether the line from `ground` straight up meets the rock.
    bool covers(const Vec3& ground) const {
        constexpr float stepInUnits = 0.07F; // About a voxel.
        const Vec3 start = toUnit_ * (ground - centre_);
        const Vec3 up = toUnit_.col(1).normalized();
        float enter = 0;
        float leave = std::numeric_limits<float>::max();
        for (int axis = 0; axis < 3; ++axis) {
            const float speed = std::copysign(std::max(std::abs(up[axis]), 1e-6F), up[axis]);
            const float first = (-1 - start[axis]) / speed;
            const float second = (1 - start[axis]) / speed;
            enter = std::max(enter, std::min(first, second));
            leave = std::min(leave, std::max(first, second));
        }
        const float length = leave - enter;
        const int steps =
            length >= 0 ? static_cast<int>(std::min(length, 4.0F) / stepInUnits) + 1 : 0;
        for (int step = 0; step < steps; ++step) {
            const float share = (static_cast<float>(step) + 0.5F) / static_cast<float>(steps);
            if (shape_.solidity(start + (enter + share * length) * up) >= 0.5F) {
                return true;
            }
        }
        return false;
    }

private:
    const RockShape& shape_;
    Mat3 toUnit_;
    Vec3 centre_;
};

/// The columns and rows that a rock's box reaches over; empty for a rock off the map.
Eigen::AlignedBox2i samplesUnder(const ExportScene& scene, const Placement& rock) {
    const Heightfield& terrain = scene.terrain();
    const Bounds& own = scene.library()[rock.prefab]->shape.bounds();
    Eigen::AlignedBox2f reach;
    for (int corner = 0; corner < 8; ++corner) {
        reach.extend(onMap(rock.place(own.corner(static_cast<Bounds::CornerType>(corner)))) /
                     terrain.cellSize());
    }
    reach.clamp({Vec2::Zero(), Vec2(terrain.columns() - 1, terrain.rows() - 1)});
    if (reach.isEmpty()) {
        return {};
    }
    return {Eigen::Vector2i(reach.min().array().ceil().cast<int>()),
            Eigen::Vector2i(reach.max().array().floor().cast<int>())};
}

void markGroundUnder(const ExportScene& scene, const Placement& rock, int band,
                     Grid<std::uint8_t>& mask) {
    const Heightfield& terrain = scene.terrain();
    const RockOverhead overhead(rock, scene.library()[rock.prefab]->shape);
    const Eigen::AlignedBox2i samples = samplesUnder(scene, rock);
    const int lastRow = std::min(samples.max().y(), (band + 1) * rowsPerMaskBand - 1);
    for (int row = std::max(samples.min().y(), band * rowsPerMaskBand); row <= lastRow; ++row) {
        for (int column = samples.min().x(); column <= samples.max().x(); ++column) {
            const Vec2 place = Vec2(column, row) * terrain.cellSize();
            const float height = terrain.heights().at(column, row);
            if (mask.at(column, row) == 0 && !std::isnan(height) &&
                overhead.covers({place.x(), height, place.y()})) {
                mask.at(column, row) = 255;
            }
        }
    }
}

} // namespace

Grid<std::uint8_t> groundUnderRock(const ExportScene& scene) {
    Grid<std::uint8_t> mask(scene.terrain().columns(), scene.terrain().rows());
    std::vector<std::vector<const Placement*>> bands(mask.rows() / rowsPerMaskBand + 1);
    for (const Placement& rock : scene.rocks()) {
        if (const Eigen::AlignedBox2i samples = samplesUnder(scene, rock); !samples.isEmpty()) {
            for (int band = samples.min().y() / rowsPerMaskBand;
                 band <= samples.max().y() / rowsPerMaskBand; ++band) {
                bands[band].push_back(&rock);
            }
        }
    }
    parallelFor(bands.size(), CancelFlag::never(), [&](std::size_t band) {
        for (const Placement* rock : bands[band]) {
            markGroundUnder(scene, *rock, static_cast<int>(band), mask);
        }
    });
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
    throw Error(std::string("the picture could not be encoded: ") + image.message);
}

} // namespace scarp
