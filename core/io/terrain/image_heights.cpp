#include "core/io/terrain/image_heights.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/terrain/packed_colours.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

/// What the visible pixels of a colour picture are like.
struct ColourStatistics {
    bool grey = true;
    std::array<float, 3> low{INFINITY, INFINITY, INFINITY};
    std::array<float, 3> high{-INFINITY, -INFINITY, -INFINITY};

    void add(const float* pixel, const std::vector<int>& rgb) {
        for (int colour = 0; colour < 3; ++colour) {
            const float value = pixel[rgb[colour]];
            grey = grey && (value == pixel[rgb[0]] || std::isnan(value));
            low[colour] = std::min(low[colour], value);
            high[colour] = std::max(high[colour], value);
        }
    }

    bool varies(int colour) const { return low[colour] < high[colour]; }

    /// All dry land has a red of 1 or 2 there, which would be next to black in any other picture.
    bool looksLikeTerrainRgb() const {
        return !grey && high[0] >= 1 && high[0] <= 2 && high[1] > 2;
    }

    /// Red counts 256 m there, from 128 at sea level; green counts metres, and blue their parts.
    /// Without blue, it may as well be 16 bits of a height range.
    bool looksLikeTerrarium(const std::optional<BytePair>& pair, bool hasRange) const {
        constexpr float deepestRed = 85;
        constexpr float seaRed = 128;
        constexpr float highestRed = 162;
        if (low[0] < deepestRed || high[0] > highestRed || (hasRange && !varies(2))) {
            return false;
        }
        if (!pair) {
            return high[0] == seaRed && !varies(0) && varies(1) && high[2] == 0;
        }
        return varies(0) ? *pair == BytePair{0, 1} : *pair == BytePair{1, 2};
    }
};

class HeightPicker {
public:
    HeightPicker(const ImageFile& image, const HeightmapOptions& options)
        : image_(image), options_(options), main_(mainChannels(image)),
          alpha_(image.channels.size() > 1 ? channelNamed(image, "A").value_or(-1) : -1),
          heights_(image.facts) {}

    StoredHeights pick() {
        checkGridSize(image_.columns, image_.rows);
        heights_.values = Grid<float>(image_.columns, image_.rows);
        read();
        if (hidden_ == heights_.values.values().size()) {
            // Some programs leave an unused alpha channel at zero.
            alpha_ = -1;
            heights_.warnings = image_.facts.warnings;
            read();
        } else if (hidden_ > 0) {
            heights_.warnings.push_back(
                Message::tr("Fully transparent pixels were taken as holes."));
        }
        if (image_.markHoles) {
            image_.markHoles(heights_.values);
        }
        return std::move(heights_);
    }

private:
    bool hasBytes() const {
        return image_.facts.type == SampleType{SampleType::Number::Unsigned, 8};
    }
    bool isByteColour() const { return main_.size() == 3 && hasBytes(); }

    template <class ValueOf>
    void fill(const ValueOf& valueOf) {
        const float noData = image_.noData.value_or(holeHeight);
        hidden_ = 0;
        fillFrom(image_, heights_.values, [&](const float* pixel) {
            if (alpha_ >= 0 && pixel[alpha_] == 0) {
                ++hidden_;
                return holeHeight;
            }
            const float value = valueOf(pixel);
            return value == noData ? holeHeight : value;
        });
    }

    void read() {
        if (isMapTile(options_.from)) {
            readMapTile(options_.from);
        } else if (options_.channel) {
            readNamed(*options_.channel);
        } else if (main_.size() == 3) {
            readColours();
        } else {
            readChannel(main_[0]);
        }
        if (!options_.channel && image_.channels.size() > main_.size() + (alpha_ >= 0 ? 1 : 0)) {
            warnOfChannel(Message::tr("The picture has several channels."));
        }
    }

    void noteChannel(int channel) {
        if (image_.channels.size() > 1 || options_.channel) {
            heights_.used.channel = image_.channels[channel];
        }
    }

    void warnOfChannel(const std::string& reason) {
        if (heights_.used.channel) {
            heights_.warnings.push_back(
                Message::tr("%1 Heights were taken from %2 out of %3; this is a guess.",
                            {reason, inQuotes(excerpt(*heights_.used.channel)),
                             excerpt(joined(image_.channels, ", "))}));
        }
    }

    void readNamed(std::string_view name) {
        if (name.size() == 2 && !channelNamed(image_, name)) {
            const auto high = channelNamed(image_, name.substr(0, 1));
            const auto low = channelNamed(image_, name.substr(1));
            if (high && low) {
                readPair({*high, *low});
                return;
            }
        }
        readChannel(requireChannel(image_, name));
    }

    void readPair(BytePair pair) {
        if (!hasBytes()) {
            throw Error(Message::tr("only 8-bit channels can be read in pairs, and these are %1",
                                    {image_.facts.type.text()}));
        }
        alpha_ = pair.high == alpha_ || pair.low == alpha_ ? -1 : alpha_;
        fill([pair](const float* pixel) { return 256 * pixel[pair.high] + pixel[pair.low]; });
        heights_.type.bits = 16;
        heights_.format = Message::tr("%1 (16 bits in two channels)", {image_.facts.format});
        heights_.used.channel = image_.channels[pair.high] + image_.channels[pair.low];
    }

    void readChannel(int channel) {
        alpha_ = channel == alpha_ ? -1 : alpha_;
        fill([channel](const float* pixel) { return pixel[channel]; });
        noteChannel(channel);
    }

    /// Nearly all are grey, so red is kept while the colours are compared.
    void readColours() {
        ColourStatistics statistics;
        fill([&](const float* pixel) {
            statistics.add(pixel, main_);
            return pixel[main_[0]];
        });
        if (isByteColour() && !statistics.grey && readPacked(statistics)) {
            return;
        }
        noteChannel(main_[0]);
        if (!statistics.varies(0) && (statistics.varies(1) || statistics.varies(2))) {
            readChannel(main_[statistics.varies(1) ? 1 : 2]);
        }
        if (!statistics.grey) {
            warnOfChannel(Message::tr("The picture is in colour, not grey."));
        }
    }

    /// Returns false if the colours do not seem to hold one number together.
    bool readPacked(const ColourStatistics& statistics) {
        const bool mayBeTile = options_.from == HeightConvention::Plain;
        if (mayBeTile && statistics.looksLikeTerrainRgb()) {
            guessMapTile(HeightConvention::TerrainRgb);
            return true;
        }
        const std::optional<BytePair> pair = findBytePair(image_);
        if (mayBeTile && statistics.looksLikeTerrarium(pair, options_.heightRange.has_value())) {
            guessMapTile(HeightConvention::Terrarium);
            return true;
        }
        if (pair) {
            readPair(*pair);
            heights_.warnings.push_back(
                Message::tr("The colours look like 16-bit heights, with the high byte in %1 and "
                            "the low in %2; this is a guess. Choose a channel to read that alone.",
                            {image_.channels[pair->high], image_.channels[pair->low]}));
        }
        return pair.has_value();
    }

    void guessMapTile(HeightConvention tile) {
        readMapTile(tile);
        heights_.warnings.push_back(
            Message::tr("The colours look like %1 and were read as such; this is a guess. Choose a "
                        "channel to read that alone.",
                        {nameOfMapTile(tile)}));
    }

    void readMapTile(HeightConvention tile) {
        if (!isByteColour()) {
            refuseAsMapTile(tile);
        }
        fill([&](const float* pixel) {
            return 65536 * pixel[main_[0]] + 256 * pixel[main_[1]] + pixel[main_[2]];
        });
        heights_.type.bits = 24;
        heights_.format = image_.facts.format + " (" + nameOfMapTile(tile) + ")";
        heights_.ownScale = tile == HeightConvention::TerrainRgb ? HeightScale{0.1, -10000}
                                                                 : HeightScale{1.0 / 256, -32768};
        heights_.used.from = tile;
    }

    const ImageFile& image_;
    const HeightmapOptions& options_;
    std::vector<int> main_;
    int alpha_; ///< The channel whose zeros are holes, or -1.
    StoredHeights heights_;
    std::size_t hidden_ = 0;
};

} // namespace

StoredHeights heightsOf(const ImageFile& image, const HeightmapOptions& options) {
    return HeightPicker(image, options).pick();
}

} // namespace scarp
