#include "core/io/terrain/raw_layout.h"

#include "core/base/message.h"
#include "core/terrain/heightfield.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

using Excerpts = std::vector<std::vector<float>>;

constexpr SampleType rawByte{SampleType::Number::Unsigned, 8};
constexpr SampleType rawWord{SampleType::Number::Unsigned, 16};
constexpr SampleType rawLong{SampleType::Number::Unsigned, 32};
constexpr SampleType rawFloat{SampleType::Number::Float, 32};

/// Another reading must beat the usual one (square, little-endian) by this factor.
constexpr double clearlyBetter = 0.6;

/// Excerpts from all over the file, each longer than two of the longest rows.
std::vector<std::string> readExcerpts(InputFile& file) {
    constexpr std::uint64_t length = 160 * 1024;
    constexpr std::uint64_t most = 8;
    const std::uint64_t count = std::min(most, file.size() / length);
    if (count < 2) {
        return {file.head(file.size())};
    }
    std::vector<std::string> excerpts;
    for (std::uint64_t index = 0; index < count; ++index) {
        const std::uint64_t offset = (file.size() - length) * (2 * index + 1) / (2 * count);
        file.readExactly(offset / 4 * 4, excerpts.emplace_back(length, '\0'));
    }
    return excerpts;
}

struct RawReading {
    RawLayout layout;
    Excerpts values;
    double noise = 0; ///< Near 0 for ground, and 1 or more for noise.
};

/// The step between neighbours against the spread of all values.
double roughnessOf(const Excerpts& excerpts) {
    double sum = 0;
    double count = 0;
    for (const auto& values : excerpts) {
        for (const float value : values) {
            sum += value;
        }
        count += static_cast<double>(values.size());
    }
    const double mean = sum / count;
    double steps = 0;
    double spread = 0;
    for (const auto& values : excerpts) {
        for (std::size_t at = 1; at < values.size(); ++at) {
            steps += std::abs(values[at] - values[at - 1]);
            spread += std::abs(values[at] - mean);
        }
    }
    return spread > 0 ? steps / spread : 0;
}

RawReading readingOf(const std::vector<std::string>& excerpts, SampleType type, ByteOrder order) {
    RawReading reading{{type, order}, {}};
    double absurd = 0;
    double count = 0;
    for (const std::string& bytes : excerpts) {
        auto& values = reading.values.emplace_back(bytes.size() / type.bytes());
        decodeSamples(bytes, type, order, values);
        // Zero reads the same in every order, so it is no evidence.
        count += static_cast<double>(std::ssize(values) - std::ranges::count(values, 0.0F));
        float last = 0;
        for (float& value : type.isFloat() ? values : std::span<float>()) {
            const float size = std::abs(value);
            const bool noData = std::isnan(value) || size > 3e38F || value <= -9999;
            const bool plausible = size == 0 || (size > 1e-9F && size < 1e6F);
            absurd += plausible || std::isnan(value) || size > 3e38F ? 0 : 1;
            value = last = plausible && !noData ? value : last;
        }
    }
    reading.noise = roughnessOf(reading.values) + 2 * absurd / std::max(count, 1.0);
    return reading;
}

/// 8-bit heights widened to 16 bits, which look even smoother when read as bytes.
bool bytesComeInPairs(const std::vector<std::string>& excerpts) {
    return std::all_of(excerpts.begin(), excerpts.end(), [](const std::string& bytes) {
        for (std::size_t at = 1; at < bytes.size(); at += 2) {
            if (bytes[at] != bytes[at - 1]) {
                return false;
            }
        }
        return true;
    });
}

std::optional<int> squareSide(std::uint64_t count) {
    const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(count)));
    return side * side == count ? std::optional(static_cast<int>(side)) : std::nullopt;
}

/// The sample types that the extension and the length allow, the likeliest first.
std::vector<SampleType> possibleTypes(const InputFile& file, const HeightmapOptions& options) {
    const std::string extension = extensionOf(file.path());
    std::vector<SampleType> named{rawWord, rawFloat, rawByte, rawLong};
    if (extension == "r8" || extension == "r16") {
        named = {extension == "r8" ? rawByte : rawWord};
    } else if (extension == "r32" || extension == "f32") {
        named = {rawFloat, rawLong};
    }
    const std::string length = Message::tr("%1 bytes", {std::to_string(file.size())});
    std::vector<SampleType> types = named;
    if (options.rawSize) {
        const auto [columns, rows] = *options.rawSize;
        const std::uint64_t count = static_cast<std::uint64_t>(columns) * rows;
        std::erase_if(types, [&](SampleType type) { return count * type.bytes() != file.size(); });
        if (types.empty()) {
            throw Error(
                Message::tr("the RAW size does not fit: %1 %2 samples take %3 bytes, and it has %4",
                            {sizeText(columns, rows), named[0].text(),
                             std::to_string(count * named[0].bytes()), length}));
        }
    }
    std::erase_if(types, [&](SampleType type) { return file.size() % type.bytes() != 0; });
    if (types.empty()) {
        throw Error(
            Message::tr("its length, %1, is not a whole number of %2 samples; it may be cut short",
                        {length, named[0].text()}));
    }
    std::erase_if(types, [&](SampleType type) {
        return file.size() / type.bytes() > std::uint64_t{maxSamplesPerSide} * maxSamplesPerSide;
    });
    if (types.empty()) {
        throw Error(Message::tr("%1 is too large; the limit is %2 samples a side",
                                {length, std::to_string(maxSamplesPerSide)}));
    }
    return types;
}

RawReading likeliestReading(InputFile& file, const HeightmapOptions& options) {
    const std::vector<SampleType> types = possibleTypes(file, options);
    const std::vector<std::string> excerpts = readExcerpts(file);
    RawReading best;
    best.noise = INFINITY;
    for (const SampleType type : types) {
        for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
            if (order != options.byteOrder.value_or(order)) {
                continue;
            }
            RawReading reading = readingOf(excerpts, type, order);
            // The small addition lets the preferences below decide for flat ground too.
            reading.noise += 1e-6;
            reading.noise /= order == ByteOrder::Big ? 0.9 : 1;
            reading.noise *= squareSide(file.size() / type.bytes()) ? clearlyBetter : 1;
            reading.noise *= type == rawByte && bytesComeInPairs(excerpts) ? 4 : 1;
            // The bits of floats rise with their value, and so look smooth as integers too.
            reading.noise = type == rawLong ? 4 * reading.noise + 0.2 : reading.noise;
            if (reading.noise < best.noise) {
                best = std::move(reading);
            }
        }
    }
    return best;
}

/// How unlike, in height and in slope, the samples are that lie `lag` apart in the file.
double mismatchAt(const Excerpts& excerpts, std::size_t lag) {
    double sum = 0;
    double count = 0;
    for (const auto& values : excerpts) {
        for (std::size_t at = 1; at + lag < values.size(); ++at) {
            const float rise = values[at + lag] - values[at];
            sum += std::abs(rise) + std::abs(rise - (values[at + lag - 1] - values[at - 1]));
            ++count;
        }
    }
    return count > 0 ? sum / count : INFINITY;
}

/// Ground repeats itself most closely one row on, so the true width is a dip in the mismatch.
std::optional<int> likeliestWidth(const Excerpts& values, std::uint64_t count) {
    constexpr std::uint64_t mostOblong = 64;
    std::optional<int> best = squareSide(count);
    double toBeat = best ? clearlyBetter * mismatchAt(values, *best) : INFINITY;
    for (std::uint64_t width = 4; width <= maxSamplesPerSide && 4 * width <= count; ++width) {
        const std::uint64_t rows = count / width;
        if (count % width != 0 || rows > maxSamplesPerSide ||
            std::max(width, rows) > mostOblong * std::min(width, rows)) {
            continue;
        }
        const double mismatch = mismatchAt(values, width);
        if (mismatch < toBeat && mismatch < clearlyBetter * mismatchAt(values, width * 2 / 3) &&
            mismatch < mismatchAt(values, width - 1) && mismatch < mismatchAt(values, width + 1)) {
            best = static_cast<int>(width);
            toBeat = clearlyBetter * mismatch;
        }
    }
    return best;
}

} // namespace

RawLayout guessRawLayout(InputFile& file, const HeightmapOptions& options) {
    const RawReading reading = likeliestReading(file, options);
    RawLayout layout = reading.layout;
    const std::uint64_t count = file.size() / layout.type.bytes();
    const std::optional<int> width =
        options.rawSize ? (*options.rawSize)[0] : likeliestWidth(reading.values, count);
    if (!width) {
        throw Error(
            Message::tr("its %1 %2 samples make no square, and no other size fits the data. It may "
                        "be cut short or have a header; if not, give its size (--raw-size)",
                        {std::to_string(count), layout.type.text()}));
    }
    layout.columns = *width;
    layout.rows = static_cast<int>(count / *width);
    checkGridSize(layout.columns, layout.rows);
    return layout;
}

} // namespace scarp
