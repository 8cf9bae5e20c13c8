#include "core/io/terrain/image_file.h"

#include "core/base/message.h"
#include "core/base/text.h"

#include <algorithm>

namespace scarp {

void checkChannelCount(std::size_t count) {
    constexpr std::size_t most = 64;
    if (count < 1 || count > most) {
        throw Error(Message::tr("it has %1 channels; Scarp reads from 1 to %2",
                                {std::to_string(count), std::to_string(most)}));
    }
}

std::optional<ImageFile> openImage(InputFile& file, FileKind kind) {
    switch (kind) {
    case FileKind::Png:
        return openPng(file);
    case FileKind::Tiff:
        return openTiff(file);
    case FileKind::Exr:
        return openExr(file);
    case FileKind::Pgm:
        return openPgm(file);
    default:
        return isPicture(kind) ? std::optional(openWholeImage(file, kind)) : std::nullopt;
    }
}

std::optional<int> channelNamed(const ImageFile& image, std::string_view name) {
    const std::string wanted = lowerCase(name);
    for (std::size_t index = 0; index < image.channels.size(); ++index) {
        if (lowerCase(image.channels[index]) == wanted) {
            return static_cast<int>(index);
        }
    }
    const bool isSpeltOut =
        wanted == "red" || wanted == "green" || wanted == "blue" || wanted == "alpha";
    return isSpeltOut ? channelNamed(image, name.substr(0, 1)) : std::nullopt;
}

int requireChannel(const ImageFile& image, std::string_view name) {
    if (const std::optional<int> channel = channelNamed(image, name)) {
        return *channel;
    }
    throw Error(Message::tr("it has no channel %1, only %2",
                            {inQuotes(name), excerpt(joined(image.channels, ", "))}));
}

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

} // namespace scarp
