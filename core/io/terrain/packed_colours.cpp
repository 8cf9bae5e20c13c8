#include "core/io/terrain/packed_colours.h"

#include "core/base/message.h"

#include <Eigen/Core>

namespace scarp {
namespace {

/// A true low byte takes the steps out of its high byte, and leaves at most this of its roughness.
constexpr double smoothingOfLowByte = 0.8;

/// On ground that is rougher than those steps it cannot, but looks like noise, which has 148.
constexpr double roughnessOfNoise = 100;
constexpr double mostRoughnessOfHighByte = 30;

/// The mean size of second differences along the rows, in steps of the high byte.
struct ColourRoughness {
    Eigen::Array3d alone = Eigen::Array3d::Zero();
    Eigen::Array33d paired = Eigen::Array33d::Zero(); ///< By high byte, then low.
};

ColourRoughness roughnessOf(const ImageFile& image) {
    ColourRoughness sums;
    double count = 0;
    const std::size_t stride = image.channels.size();
    image.decode([&](const PixelRun& run) {
        const auto colourAt = [&](std::size_t at) { return Eigen::Array3f::Map(&run.samples[at]); };
        for (std::size_t at = 2 * stride; at < run.samples.size(); at += stride) {
            const Eigen::Array3d bend =
                (colourAt(at) - 2 * colourAt(at - stride) + colourAt(at - 2 * stride))
                    .cast<double>();
            sums.alone += bend.abs();
            for (int low = 0; low < 3; ++low) {
                sums.paired.col(low) += (bend + bend[low] / 256).abs();
            }
            ++count;
        }
    });
    return {sums.alone / std::max(count, 1.0), sums.paired / std::max(count, 1.0)};
}

} // namespace

std::optional<BytePair> findBytePair(const ImageFile& image) {
    const auto [alone, paired] = roughnessOf(image);
    // Each byte is rougher than the one above it. A channel that does not vary is none of them.
    std::vector<int> channels;
    for (int channel = 0; channel < 3; ++channel) {
        if (alone[channel] > 0) {
            channels.push_back(channel);
        }
    }
    if (channels.size() < 2) {
        return std::nullopt;
    }
    const int high =
        std::ranges::min(channels, {}, [&by = alone](int channel) { return by[channel]; });
    std::erase_if(channels, [&by = alone, high](int channel) { return by[channel] == by[high]; });
    for (const int low : channels) {
        if (paired(high, low) < smoothingOfLowByte * alone[high]) {
            return BytePair{high, low};
        }
    }
    if (!channels.empty() && alone[channels[0]] > roughnessOfNoise &&
        alone[high] < mostRoughnessOfHighByte) {
        return BytePair{high, channels[0]};
    }
    return std::nullopt;
}

bool isMapTile(HeightConvention convention) {
    return convention == HeightConvention::TerrainRgb || convention == HeightConvention::Terrarium;
}

std::string nameOfMapTile(HeightConvention tile) {
    return tile == HeightConvention::TerrainRgb ? "Terrain-RGB" : "Terrarium";
}

void refuseAsMapTile(HeightConvention tile) {
    throw Error(Message::tr("%1 needs an 8-bit colour picture, and this is not one",
                            {nameOfMapTile(tile)}));
}

} // namespace scarp
