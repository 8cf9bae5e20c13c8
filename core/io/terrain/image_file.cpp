#include "core/io/terrain/image_file.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

std::optional<int> channelNamed(const ImageFile& image, std::string_view name) {
    for (std::size_t index = 0; index < image.channels.size(); ++index) {
        if (lowerCase(image.channels[index]) == lowerCase(name)) {
            return static_cast<int>(index);
        }
    }
    return std::nullopt;
}

/// The channel likeliest to hold heights, or the red, green and blue of the likeliest layer.
std::vector<int> mainChannels(const ImageFile& image) {
    const auto promise = [](const std::string& channel) {
        const std::string name = lowerCase(channel);
        const std::string last(split(name, ".").back());
        const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
        return (has("height") || has("elevation") || has("displace") ? 8 : 0) +
               (last == "y" || last == "r" ? 4 : 0) + (last == "a" ? 0 : 2) +
               (last == name ? 1 : 0);
    };
    const auto best =
        std::max_element(image.channels.begin(), image.channels.end(),
                         [&](const auto& a, const auto& b) { return promise(a) < promise(b); });
    const int first = static_cast<int>(best - image.channels.begin());
    if (best->ends_with('R')) {
        const std::string layer = best->substr(0, best->size() - 1);
        const auto green = channelNamed(image, layer + "G");
        const auto blue = channelNamed(image, layer + "B");
        if (green && blue) {
            return {first, *green, *blue};
        }
    }
    return {first};
}

template <class Value, class ValueOf>
void fillFrom(const ImageFile& image, Grid<Value>& grid, const ValueOf& valueOf) {
    const std::size_t stride = image.channels.size();
    image.decode([&](const PixelRun& run) {
        const std::span<Value> row = grid.row(run.row);
        int column = run.column;
        for (std::size_t at = 0; at < run.samples.size(); at += stride, column += run.step) {
            row[column] = valueOf(&run.samples[at]);
        }
    });
}

/// What the visible pixels of a colour image are like.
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

    /// All dry land has a red of 1 or 2 there, which would be next to black in any other image.
    bool looksLikeTerrainRgb() const {
        return !grey && high[0] >= 1 && high[0] <= 2 && high[1] > 2;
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
            heights_.warnings.emplace_back("Fully transparent pixels were taken as holes.");
        }
        return std::move(heights_);
    }

private:
    bool isByteColour() const {
        return main_.size() == 3 && heights_.type == SampleType{SampleType::Number::Unsigned, 8};
    }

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
        if (options_.from == HeightConvention::TerrainRgb) {
            readTerrainRgb();
        } else if (options_.channel) {
            const auto channel = channelNamed(image_, *options_.channel);
            if (!channel) {
                throw Error("it has no channel " + inQuotes(*options_.channel) + ", only " +
                            excerpt(joined(image_.channels, ", ")));
            }
            readChannel(*channel);
        } else if (main_.size() == 3) {
            readColours();
        } else {
            readChannel(main_[0]);
        }
        if (!options_.channel && image_.channels.size() > main_.size() + (alpha_ >= 0 ? 1 : 0)) {
            warnOfChannel("The picture has several channels.");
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
                reason + " Heights were taken from " + inQuotes(excerpt(*heights_.used.channel)) +
                " out of " + excerpt(joined(image_.channels, ", ")) + "; this is a guess.");
        }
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
        if (isByteColour() && options_.from == HeightConvention::Plain &&
            statistics.looksLikeTerrainRgb()) {
            readTerrainRgb();
            heights_.warnings.emplace_back(
                "The colours look like Terrain-RGB and were read as such; this is a guess. "
                "Choose a channel to read that alone.");
            return;
        }
        noteChannel(main_[0]);
        if (!statistics.varies(0) && (statistics.varies(1) || statistics.varies(2))) {
            readChannel(main_[statistics.varies(1) ? 1 : 2]);
        }
        if (!statistics.grey) {
            warnOfChannel("The picture is in colour, not grey.");
        }
    }

    void readTerrainRgb() {
        if (!isByteColour()) {
            throw Error("Terrain-RGB needs an 8-bit colour picture, and this is not one");
        }
        fill([&](const float* pixel) {
            return 65536 * pixel[main_[0]] + 256 * pixel[main_[1]] + pixel[main_[2]];
        });
        heights_.type.bits = 24;
        heights_.format += " (Terrain-RGB)";
        heights_.ownScale = {0.1, -10000};
        heights_.used.from = HeightConvention::TerrainRgb;
    }

    const ImageFile& image_;
    const HeightmapOptions& options_;
    std::vector<int> main_;
    int alpha_; ///< The channel whose zeros are holes, or -1.
    StoredHeights heights_;
    std::size_t hidden_ = 0;
};

} // namespace

void checkChannelCount(std::size_t count) {
    constexpr std::size_t most = 64;
    if (count < 1 || count > most) {
        throw Error("it has " + std::to_string(count) + " channels; Scarp reads from 1 to " +
                    std::to_string(most));
    }
}

StoredHeights heightsOf(const ImageFile& image, const HeightmapOptions& options) {
    return HeightPicker(image, options).pick();
}

Grid<std::uint8_t> whiteOf(const ImageFile& image) {
    const std::vector<int> colours = mainChannels(image);
    const std::optional<int> alpha = channelNamed(image, "A");
    const auto half = static_cast<float>(image.facts.type.full() / 2);
    Grid<std::uint8_t> white(image.columns, image.rows);
    fillFrom(image, white, [&](const float* pixel) {
        float sum = 0;
        for (const int colour : colours) {
            sum += pixel[colour];
        }
        return sum > half * static_cast<float>(colours.size()) && (!alpha || pixel[*alpha] > half);
    });
    return white;
}

} // namespace scarp
