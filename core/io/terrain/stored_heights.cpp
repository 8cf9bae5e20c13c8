#include "core/io/terrain/stored_heights.h"

#include "core/base/message.h"
#include "core/io/files/input_file.h"
#include "core/terrain/heightfield.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace scarp {
namespace {

template <class Stored, bool Swapped>
void decodeInOrder(const char* bytes, std::span<float> values) {
    for (float& value : values) {
        std::array<char, sizeof(Stored)> sample{};
        std::memcpy(sample.data(), bytes, sizeof(Stored));
        if constexpr (Swapped) {
            std::reverse(sample.begin(), sample.end());
        }
        value = static_cast<float>(std::bit_cast<Stored>(sample));
        bytes += sizeof(Stored);
    }
}

template <class Stored>
void decodeAs(std::span<const char> bytes, ByteOrder order, std::span<float> values) {
    if (order == nativeByteOrder()) {
        decodeInOrder<Stored, false>(bytes.data(), values);
    } else {
        decodeInOrder<Stored, true>(bytes.data(), values);
    }
}

template <class Unsigned>
void decodeIntegers(std::span<const char> bytes, SampleType type, ByteOrder order,
                    std::span<float> values) {
    if (type.number == SampleType::Number::Signed) {
        decodeAs<std::make_signed_t<Unsigned>>(bytes, order, values);
    } else {
        decodeAs<Unsigned>(bytes, order, values);
    }
}

} // namespace

double SampleType::full() const {
    return isFloat() ? 1 : std::ldexp(1.0, number == Number::Signed ? bits - 1 : bits) - 1;
}

std::string SampleType::text() const {
    const std::string count = std::to_string(bits);
    if (isFloat()) {
        return Message::tr("%1-bit float", {count});
    }
    return number == Number::Signed ? Message::tr("%1-bit signed", {count})
                                    : Message::tr("%1-bit", {count});
}

ByteOrder nativeByteOrder() {
    return std::endian::native == std::endian::big ? ByteOrder::Big : ByteOrder::Little;
}

void decodeSamples(std::span<const char> bytes, SampleType type, ByteOrder order,
                   std::span<float> values) {
    if (type.bits == 64) {
        decodeAs<double>(bytes, order, values);
    } else if (type.bits == 32 && type.isFloat()) {
        decodeAs<float>(bytes, order, values);
    } else if (type.bits == 32) {
        decodeIntegers<std::uint32_t>(bytes, type, order, values);
    } else if (type.bits == 8) {
        decodeIntegers<std::uint8_t>(bytes, type, order, values);
    } else {
        decodeIntegers<std::uint16_t>(bytes, type, order, values);
        if (type.isFloat()) {
            for (float& value : values) {
                value = Eigen::numext::bit_cast<Eigen::half>(static_cast<std::uint16_t>(value));
            }
        }
    }
}

void checkGridSize(std::int64_t columns, std::int64_t rows, int least) {
    if (std::max(columns, rows) > maxSamplesPerSide) {
        throw Error(Message::tr("%1 samples is too large; the limit is %2 a side",
                                {sizeText(columns, rows), std::to_string(maxSamplesPerSide)}));
    }
    if (std::min(columns, rows) < least) {
        throw Error(Message::tr("%1 samples is too small; it takes at least %2 a side",
                                {sizeText(columns, rows), std::to_string(least)}));
    }
}

std::string sizeText(std::int64_t columns, std::int64_t rows) {
    return std::to_string(columns) + " x " + std::to_string(rows);
}

Grid<float> readSampleRows(InputFile& file, std::uint64_t offset, std::int64_t columns,
                           std::int64_t rows, SampleType type, ByteOrder order) {
    checkGridSize(columns, rows);
    std::vector<char> bytes(columns * type.bytes());
    if (file.size() < offset + rows * bytes.size()) {
        throw Error(Message::tr("the file is cut short: it is too small for %1 samples",
                                {sizeText(columns, rows)}));
    }
    Grid<float> values(static_cast<int>(columns), static_cast<int>(rows));
    for (int row = 0; row < rows; ++row) {
        file.readExactly(offset + row * bytes.size(), bytes);
        decodeSamples(bytes, type, order, values.row(row));
    }
    return values;
}

void reverseRows(Grid<float>& grid) {
    for (int row = 0; row < grid.rows() / 2; ++row) {
        const std::span<float> upper = grid.row(row);
        std::swap_ranges(upper.begin(), upper.end(), grid.row(grid.rows() - 1 - row).begin());
    }
}

} // namespace scarp
