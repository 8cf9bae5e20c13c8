#include "tests/core/io/terrain/terrain_files.h"

#include "tests/support/suite.h"

#include <png.h>

#include <QBuffer>
#include <QImage>
#include <cmath>
#include <fstream>

namespace scarp::test {

Path InputFolder::path(const std::string& name) const {
    return pathFromText(folder_.path().toStdString()) / pathFromText(name);
}

Path InputFolder::write(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
}

double lopsidedHill(int column, int row) {
    const double peak = std::exp(-(std::pow(column - 11, 2) + 2 * std::pow(row - 7, 2)) / 90);
    return 0.35 + 0.3 * peak + 0.15 * std::sin(column / 19.0) + 0.1 * std::sin(row / 13.0);
}

SampleAt wholeHill(double full) {
    return [full](int column, int row) { return std::round(full * lopsidedHill(column, row)); };
}

double worstError(const LoadedHeightmap& loaded, int columns, int rows, const SampleAt& expected) {
    const Grid<float>& heights = loaded.terrain->heights();
    if (heights.columns() != columns || heights.rows() != rows) {
        return INFINITY;
    }
    double worst = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double wanted = expected(column, row);
            if (std::isnan(wanted) != std::isnan(heights.at(column, row))) {
                return INFINITY;
            }
            worst = std::fmax(worst, std::abs(heights.at(column, row) - wanted));
        }
    }
    return worst;
}

bool warnsOf(const std::vector<std::string>& warnings, const std::string& words) {
    return std::any_of(warnings.begin(), warnings.end(), [&](const std::string& warning) {
        return warning.find(words) != std::string::npos;
    });
}

HeightmapOptions withRange(double low, double high) {
    HeightmapOptions options;
    options.heightRange = {low, high};
    return options;
}

QString refusalOf(const Path& file, const HeightmapOptions& options) {
    const QString message = errorOf([&] { loadHeightmap(file, options); });
    const QString name = QString::fromStdString(pathText(file)) + ": ";
    return message.startsWith(name) ? message.mid(name.size()) : QString();
}

std::string pngBytes(const PngSpec& spec) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp self, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(self))->append(data, data + count);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    constexpr std::array types{PNG_COLOR_TYPE_GRAY, PNG_COLOR_TYPE_GRAY_ALPHA, PNG_COLOR_TYPE_RGB,
                               PNG_COLOR_TYPE_RGB_ALPHA};
    png_set_IHDR(png, info, spec.columns, spec.rows, spec.bits,
                 spec.reversedPalette ? PNG_COLOR_TYPE_PALETTE : types.at(spec.channels.size() - 1),
                 spec.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    if (spec.gamma) {
        png_set_sRGB_gAMA_and_cHRM(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    }
    if (spec.reversedPalette) {
        std::vector<png_color> palette;
        for (int index = 0; index < 256; ++index) {
            const auto grey = static_cast<png_byte>(255 - index);
            palette.push_back({grey, grey, grey});
        }
        png_set_PLTE(png, info, palette.data(), 256);
    }
    png_write_info(png, info);
    png_set_packing(png);
    const int count = static_cast<int>(spec.channels.size());
    for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
        for (int row = 0; row < spec.rows; ++row) {
            const auto sample = [&](int at, int) {
                return spec.channels[at % count](at / count, row);
            };
            const auto encode = spec.bits == 16 ? rawBytes<std::uint16_t> : rawBytes<std::uint8_t>;
            const std::string line = encode(spec.columns * count, 1, sample, ByteOrder::Big);
            png_write_row(png, reinterpret_cast<png_const_bytep>(line.data()));
        }
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

std::string tgaBytes(int columns, int rows, const std::vector<SampleAt>& channels) {
    const auto count = static_cast<int>(channels.size());
    std::string bytes(12, '\0');
    bytes[2] = count == 1 ? '\3' : '\2';
    bytes += rawBytes<std::uint16_t>(3, 1, [&](int at, int) {
        return std::array{columns, rows, 8 * count}.at(at);
    });
    return bytes + rawBytes<std::uint8_t>(columns * count, rows, [&](int at, int row) {
               const int channel = at % count;
               return channels.at(count > 1 && channel < 3 ? 2 - channel : channel)(at / count,
                                                                                    rows - 1 - row);
           });
}

std::string convertedPicture(const std::string& png, const char* format, int quality) {
    QBuffer file;
    QImage::fromData(QByteArrayView(png)).save(&file, format, quality);
    return file.data().toStdString();
}

} // namespace scarp::test
