#include "core/io/terrain/mask_file.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/terrain/image_file.h"
#include "core/io/terrain/tile_files.h"
#include "core/io/terrain/tiled_image.h"

#include <algorithm>

namespace scarp {
namespace {

struct ValueSpan {
    float low = INFINITY;
    float high = -INFINITY;

    void add(float value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    bool varies() const { return low < high; }
};

/// The colours and the alpha of a picture.
class MaskChannels {
public:
    explicit MaskChannels(const ImageFile& image)
        : image_(image), colours_(mainChannels(image)),
          alpha_(image.channels.size() > 1 ? channelNamed(image, "A") : std::nullopt) {}

    Grid<std::uint8_t> marks(const MaskReading& reading, MaskDepth depth) const {
        const auto limit = static_cast<float>(image_.facts.type.full() * reading.threshold / 100);
        const bool isGrey = lowerCase(reading.channel) == MaskReading::greyChannel;
        const int channel = isGrey ? 0 : requireChannel(image_, reading.channel);
        Grid<std::uint8_t> marked(image_.columns, image_.rows);
        fillFrom(image_, marked, [&](const float* pixel) -> std::uint8_t {
            const float value = isGrey ? greyOf(pixel) : pixel[channel];
            if (depth == MaskDepth::Marks) {
                return (value > limit) != reading.invert ? 1 : 0;
            }
            const float share = value > 0 ? std::min(value / (2 * half()), 1.0F) : 0;
            return static_cast<std::uint8_t>(
                std::lround(255 * (reading.invert ? 1 - share : share)));
        });
        return marked;
    }

    struct Guess {
        std::string channel;
        bool isSure = true;
    };

    Guess guess() const {
        if (image_.channels.size() == 1) {
            return {MaskReading::greyChannel};
        }
        const Survey found = survey();
        const bool alphaVaries = alpha_ && found.channels[*alpha_].varies();
        std::vector<int> varying = colours_;
        std::erase_if(varying, [&](int colour) { return !found.channels[colour].varies(); });
        // Paint on a clear layer. Editors keep any one colour in the pixels that are not painted.
        if (alphaVaries && !found.shown.varies() && !found.hidden.varies()) {
            return {image_.channels[*alpha_]};
        }
        if (varying.empty() || (found.isGrey && found.grey.varies())) {
            return {MaskReading::greyChannel};
        }
        if (found.isGrey || varying.size() == 1) {
            return {image_.channels[varying.front()], !alphaVaries};
        }
        const bool greyMarksSome = found.grey.low <= half() && found.grey.high > half();
        return {greyMarksSome ? MaskReading::greyChannel : image_.channels[varying.front()], false};
    }

private:
    struct Survey {
        std::vector<ValueSpan> channels;
        ValueSpan grey;
        ValueSpan shown; ///< A number for each colour, among the pixels that are not clear.
        ValueSpan hidden;
        bool isGrey = true;
    };

    float half() const { return static_cast<float>(image_.facts.type.full() / 2); }

    float greyOf(const float* pixel) const {
        float sum = 0;
        for (const int colour : colours_) {
            sum += pixel[colour];
        }
        return !alpha_ || pixel[*alpha_] > half() ? sum / static_cast<float>(colours_.size()) : 0;
    }

    Survey survey() const {
        const std::size_t stride = image_.channels.size();
        Survey found{std::vector<ValueSpan>(stride), {}, {}, {}};
        image_.decode([&](const PixelRun& run) {
            for (std::size_t at = 0; at < run.samples.size(); at += stride) {
                const float* pixel = &run.samples[at];
                float number = 0;
                for (const int colour : colours_) {
                    found.channels[colour].add(pixel[colour]);
                    found.isGrey = found.isGrey && pixel[colour] == pixel[colours_[0]];
                    number = 256 * number + pixel[colour];
                }
                found.grey.add(greyOf(pixel));
                if (alpha_) {
                    found.channels[*alpha_].add(pixel[*alpha_]);
                    (pixel[*alpha_] > 0 ? found.shown : found.hidden).add(number);
                }
            }
        });
        return found;
    }

    const ImageFile& image_;
    std::vector<int> colours_;
    std::optional<int> alpha_;
};

/// The guess goes by all of the picture, so that every part of a world reads one channel.
LoadedMask withChannel(const ImageFile& image, const MaskReading& reading,
                       const std::string& name) {
    LoadedMask mask{nullptr, image.channels, reading.channel};
    if (lowerCase(reading.channel) == MaskReading::guessedChannel) {
        const auto [channel, isSure] = MaskChannels(image).guess();
        mask.channel = channel;
        if (!isSure) {
            mask.guesses.push_back(Message::tr("Several channels of the mask %1 vary, and %2 was "
                                               "taken; this is a guess. Choose its channel.",
                                               {name, inQuotes(excerpt(channel))}));
        }
    }
    mask.warnings = mask.guesses;
    return mask;
}

/// `image` has the pixels from `first` on, of a picture of `size`.
void readMarks(LoadedMask& mask, const ImageFile& image, MaskReading reading, MaskDepth depth,
               const Eigen::Vector2i& first, const Eigen::Vector2i& size) {
    checkGridSize(image.columns, image.rows, 1);
    reading.channel = mask.channel;
    mask.bitmap =
        std::make_shared<MaskBitmap>(MaskChannels(image).marks(reading, depth), first, size);
    const auto marks = mask.bitmap->marks().values();
    mask.markedShare =
        1 - static_cast<double>(std::ranges::count(marks, 0)) / static_cast<double>(marks.size());
}

LoadedMask readMask(const ImageFile& image, const MaskReading& reading, MaskDepth depth,
                    const std::string& name) {
    checkGridSize(image.columns, image.rows, 1);
    LoadedMask mask = withChannel(image, reading, name);
    readMarks(mask, image, reading, depth, {0, 0}, {image.columns, image.rows});
    if (mask.markedShare == 0 || (mask.markedShare == 1 && depth == MaskDepth::Marks)) {
        mask.warnings.push_back(
            mask.markedShare == 0
                ? Message::tr("The mask %1 marks nothing. Check its channel and its threshold.",
                              {name})
                : Message::tr("The mask %1 marks everything. Check its channel and its threshold.",
                              {name}));
    }
    return mask;
}

LoadedMask readTiledMask(const Path& set, const MaskReading& reading, MaskDepth depth,
                         const MaskGround& ground) {
    const ImageFile whole = openTiledImage(set, ground.tiles);
    if (ground.cells.isEmpty()) {
        return readMask(whole, reading, depth, pathText(set.filename()));
    }
    const Eigen::Vector2i size(whole.columns, whole.rows);
    const Eigen::AlignedBox2i pixels(pixelOfCell(ground.cells.min(), ground.world, size),
                                     pixelOfCell(ground.cells.max(), ground.world, size));
    ImageFile part = openTiledImage(set, ground.tiles, pixels);
    part.columns = cellCountsOf(pixels).x();
    part.rows = cellCountsOf(pixels).y();
    LoadedMask mask = withChannel(whole, reading, pathText(set.filename()));
    readMarks(mask, part, reading, depth, pixels.min(), size);
    return mask;
}

} // namespace

MaskGround MaskGround::of(const Heightfield& terrain) {
    const WorldPlace& place = terrain.place();
    return {place.tiles ? std::optional(place.tiles->numbering) : std::nullopt,
            terrain.isWholeWorld() ? WorldBox() : terrain.worldCells(), place.whole};
}

LoadedMask loadMask(const Path& file, const MaskReading& reading, MaskDepth depth,
                    const MaskGround& ground) {
    return namingFile(file, [&] {
        if (isTileSet(file)) {
            return readTiledMask(file, reading, depth, ground);
        }
        InputFile input(file);
        const std::optional<ImageFile> image = openImage(input, kindOf(input));
        if (!image) {
            throw Error(Message::tr("a mask must be a PNG, TIFF, EXR, TGA, JPEG, WebP or PGM "
                                    "picture, and this is none of them"));
        }
        return readMask(*image, reading, depth, pathText(file.filename()));
    });
}

} // namespace scarp
