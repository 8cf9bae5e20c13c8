#include "core/io/terrain/tiff_file.h"

#include "core/base/message.h"

#include <cstdio>
#include <cstring>

namespace scarp {

TiffFile::TiffFile(InputFile& file) : file_(file) {
    TIFFOpenOptions* options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, maxTiffBlockBytes);
    TIFFOpenOptionsSetErrorHandlerExtR(options, noteError, this);
    TIFFOpenOptionsSetWarningHandlerExtR(
        options, [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
    tiff_ = TIFFClientOpenExt(
        "TIFF", "rm", this, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
        [](thandle_t) { return 0; },
        [](thandle_t self) { return toff_t{static_cast<TiffFile*>(self)->file_.size()}; }, nullptr,
        nullptr, options);
    TIFFOpenOptionsFree(options);
    if (tiff_ == nullptr) {
        fail();
    }
    failure_.clear();
}

TiffFile::~TiffFile() {
    TIFFClose(tiff_);
}

template <class Value>
std::span<const Value> TiffFile::array(std::uint32_t tag, TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(tiff_, tag, TIFF_ANY);
    if (field == nullptr || TIFFFieldDataType(field) != type) {
        return {};
    }
    // How a tag is fetched depends on whether this version of libtiff knows it.
    const Value* values = nullptr;
    std::uint32_t count = 0;
    if (TIFFFieldPassCount(field) == 0) {
        if (type == TIFF_ASCII && TIFFGetField(tiff_, tag, &values) != 0 && values != nullptr) {
            count = static_cast<std::uint32_t>(std::strlen(reinterpret_cast<const char*>(values)));
        }
    } else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2) {
        TIFFGetField(tiff_, tag, &count, &values);
    } else {
        std::uint16_t shortCount = 0;
        TIFFGetField(tiff_, tag, &shortCount, &values);
        count = shortCount;
    }
    return {values, values == nullptr ? 0 : count};
}

std::span<const double> TiffFile::doubles(std::uint32_t tag) const {
    return array<double>(tag, TIFF_DOUBLE);
}

std::span<const std::uint16_t> TiffFile::shorts(std::uint32_t tag) const {
    return array<std::uint16_t>(tag, TIFF_SHORT);
}

std::string TiffFile::text(std::uint32_t tag) const {
    const std::span<const char> letters = array<char>(tag, TIFF_ASCII);
    const std::string whole(letters.begin(), letters.end());
    return whole.substr(0, whole.find('\0'));
}

void TiffFile::fail() const {
    throw Error(failure_.empty()
                    ? Message::tr("the TIFF is damaged or cut short")
                    : Message::tr("the TIFF is damaged or cut short: %1", {excerpt(failure_)}));
}

tmsize_t TiffFile::read(thandle_t self, void* into, tmsize_t count) {
    auto& tiff = *static_cast<TiffFile*>(self);
    const std::size_t got = tiff.file_.readSome(
        tiff.offset_, {static_cast<char*>(into), static_cast<std::size_t>(count)});
    tiff.offset_ += got;
    return static_cast<tmsize_t>(got);
}

toff_t TiffFile::seek(thandle_t self, toff_t offset, int whence) {
    auto& tiff = *static_cast<TiffFile*>(self);
    const std::uint64_t from = whence == SEEK_END ? tiff.file_.size() : tiff.offset_;
    tiff.offset_ = whence == SEEK_SET ? offset : from + offset;
    return tiff.offset_;
}

int TiffFile::noteError(TIFF* /*tiff*/, void* self, const char* /*module*/, const char* format,
                        va_list values) {
    std::string& failure = static_cast<TiffFile*>(self)->failure_;
    if (failure.empty()) {
        std::array<char, 256> message{};
        std::vsnprintf(message.data(), message.size(), format, values);
        failure = message.data();
    }
    return 1;
}

} // namespace scarp
